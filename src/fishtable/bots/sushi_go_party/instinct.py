"""Rules of thumb for what a move is worth, in points."""

from fishtable.bots.sushi_go_party.habits import TERMS
from fishtable.games.chance import Rng
from fishtable.games.sushi_go_party import scoring
from fishtable.games.sushi_go_party.cards import (
    CHOPSTICKS,
    DUMPLING,
    EDAMAME,
    EEL,
    FACE_DOWN,
    FRUIT,
    ICE_CREAM,
    ICONS_BY_CARD,
    KIND_BY_CARD,
    MAKI,
    MISO,
    NIGIRI,
    NOWHERE,
    ONIGIRI,
    PUDDING,
    SALMON,
    SASHIMI,
    SOY_SAUCE,
    SPECIAL_ORDER,
    SPOON,
    SQUID,
    TAKEOUT,
    TEA,
    TEMAKI,
    TEMPURA,
    TOFU,
    URAMAKI,
    WASABI,
)
from fishtable.games.sushi_go_party.moves import (
    ASK,
    CALLABLE,
    COUNTS_AS_BY_PICK,
    DIPS_BY_PICK,
    DONE,
    FIRST_MATCHES,
    FLIP,
    GIVE,
    LAST_MATCHES,
    PICKS,
    TO_PICK,
)
from fishtable.games.sushi_go_party.tableau import Tableau
from fishtable.games.sushi_go_party.turns import PartyPosition

KIND, ICONS = KIND_BY_CARD, ICONS_BY_CARD
COUNTS_AS, DIPS = COUNTS_AS_BY_PICK, DIPS_BY_PICK
FIRST_MATCH, LAST_MATCH = FIRST_MATCHES, LAST_MATCHES


class Instinct:
    """Rates moves by rules of thumb. It reads tables and hands, never a face-down pick."""

    def __init__(self, position: PartyPosition, weights: list[float], rng: Rng) -> None:
        self.position = position
        self.weights = weights
        self.rng = rng
        self.sweets = [Tableau() for _ in range(position.players)]
        """Per seat, the desserts kept and those on the table."""
        self.supply = [0] * 64
        """The cards that are going round."""
        self.supply_of_kind = [0] * 64
        self.left = 0
        """Turns after this one."""
        self.desserts_to_come = 0.0
        self.ratings = [0.0] * 256

    def survey(self) -> None:
        position = self.position
        self.left = position.full_hand - 1 - position.turn
        for index in range(8):
            self.supply_of_kind[position.kinds[index]] = 0
        for index in range(position.face_count):
            card = position.faces[index]
            total = 0
            for seat in range(position.players):
                total += position.hands[seat][card]
            self.supply[card] = total
            self.supply_of_kind[KIND[card]] += total
            if KIND[card] == position.dessert:
                for seat in range(position.players):
                    table, kept = position.tableaus[seat], position.kept[seat]
                    sweets = self.sweets[seat]
                    total = table.of_card[card] + kept.of_card[card]
                    sweets.count(card, total - sweets.of_card[card])

    def choose(self, seat: int, whim: float) -> int:
        best, most = 0, -99.0
        for index in range(self.rate_moves(seat)):
            rating = self.ratings[index] + whim * self.rng.fraction()
            if rating > most:
                best, most = index, rating
        return self.position.moves[best]

    def rate_moves(self, seat: int) -> int:
        """Fills `ratings` for the position's `moves`, and returns how many there are."""
        position = self.position
        count = position.list_moves(seat)
        picks = 0
        best = second = bonus = 0.0
        for index in range(count):
            move = position.moves[index]
            if move < PICKS:
                picks += 1
                rating = self.worth(seat, COUNTS_AS[move], DIPS[move] == 1, 1)
                rating *= move != SPECIAL_ORDER  # it has nothing to copy
                best, second = max(best, rating), max(second, min(best, rating))
            elif move < ASK:
                if index % picks == 0:
                    spoon = (move // PICKS - 1) % CALLABLE >= SPOON - CHOPSTICKS
                    bonus = self.best_catch(seat) if spoon else second
                    bonus -= min(3.5, 0.7 * (self.left - 1))  # what a later use may bring
                rating = self.ratings[index % picks] + bonus
            elif move < GIVE:
                rating = self.catch(seat, FIRST_MATCH[move - ASK], LAST_MATCH[move - ASK])
            elif move < FLIP:
                rating = -self.worth(position.actor, move - GIVE, True, 1)
            else:
                rating = 0.0 if move == DONE else 2 - self.worth_kept(seat, move - FLIP)
            self.ratings[index] = rating
        return count

    def catch(self, seat: int, first: int, last: int) -> float:
        """What a spoon would bring: the worst match that another player holds."""
        hand = self.position.hands[self.position.holding[seat]]
        worst = 99.0
        for card in range(first, last + 1):
            if self.supply[card] > hand[card]:
                worst = min(worst, self.worth(seat, card, True, 1))
        return 0.0 if worst == 99.0 else worst

    def best_catch(self, seat: int) -> float:
        best = 0.0
        for index in range(self.position.face_count):
            card = self.position.faces[index]
            best = max(best, self.catch(seat, card, card))
        return best

    def worth_kept(self, seat: int, place: int) -> float:
        table = self.position.tableaus[seat]
        card = table.cards[place]
        if table.partners[place] != NOWHERE:
            return 3.0
        table = self.sweets[seat] if KIND[card] == self.position.dessert else table
        table.count(card, -1)
        worth = max(self.worth(seat, card, False, 0), self.gain(seat, card, False))
        table.count(card, 1)
        return worth

    def worth(self, seat: int, card: int, dip: bool, taken: int) -> float:
        """`taken` is 1 when the card comes out of the supply."""
        if card == FACE_DOWN:
            return 2.0
        table = self.position.tableaus[seat]
        dip = dip and card <= SQUID and table.free_wasabi() != NOWHERE
        row = KIND[card] * TERMS
        return (
            self.weights[row]
            + self.weights[row + 1] * self.left / self.position.full_hand
            + self.weights[row + 2] * 2.0 / self.position.players
            + self.weights[row + 3] * self.gain(seat, card, dip)
            + self.weights[row + 4] * self.prospect(seat, card, dip, taken)
        )

    def gain(self, seat: int, card: int, dip: bool) -> int:
        """The points that a card adds now. In a contest for the most, its icons."""
        kind = KIND[card]
        tables = self.sweets if kind == self.position.dessert else self.position.tableaus
        table = tables[seat]
        if kind == URAMAKI:
            return (table.icons + ICONS[card] >= 10) * scoring.uramaki_prize(
                self.position.places_gone
            )
        if kind == self.position.roll or kind == PUDDING:
            return max(ICONS[card], 1)
        before = self.points_with(kind, tables, seat)
        table.count(card, 1)
        after = self.points_with(kind, tables, seat)
        table.count(card, -1)
        return (after - before) * (3 if dip else 1)

    def points_with(self, kind: int, tables: list[Tableau], seat: int) -> int:
        table = tables[seat]
        tea = scoring.points(TEA, tables, seat) if kind != TEA and table.of_kind[TEA] else 0
        return scoring.points(kind, tables, seat) + tea

    def prospect(self, seat: int, card: int, dip: bool, taken: int) -> float:
        """What a card may lead to. Each kind has a scale of its own."""
        position = self.position
        kind = KIND[card]
        table = position.tableaus[seat]
        count = table.of_kind[kind]
        supply = max(self.supply_of_kind[kind] - taken, 0)
        if kind == NIGIRI:
            return self.hope(self.supply[SQUID] + self.supply[SALMON] - taken, 1) if dip else 0.0
        if kind == WASABI:
            hope = self.hope(self.supply[SQUID] + self.supply[SALMON], 1)
            return hope if table.free_wasabi() == NOWHERE else 0.4 * hope
        if kind == position.roll or kind == PUDDING:
            return self.contest(seat, card, supply)
        if kind == TEMPURA:
            return self.hope(supply, 1) if count % 2 == 0 else 0.0
        if kind == SASHIMI:
            return (count % 3 + 1) * self.hope(supply, 2 - count % 3) if count % 3 < 2 else 0.0
        if kind == DUMPLING:
            return self.hope(supply, 1) if count < 4 else 0.0
        if kind in (EEL, TOFU):
            return self.hope(supply, 1) if count == 0 else 0.0
        if kind == ONIGIRI:
            shapes = scoring.onigiri_set(table, table.of_card[card]) + 1
            return self.hope(supply * (4 - shapes) // 3, 1) * (1 + 0.3 * shapes)
        if kind == EDAMAME:
            rivals = scoring.edamame_rivals(position.tableaus, seat)
            return min(max(min(position.players - 1, 4) - rivals, 0), supply)
        if kind == MISO and position.prompt == TO_PICK:
            supply = self.supply[MISO] - position.hands[position.holding[seat]][MISO]
            return supply / (supply + 0.5 + 0.3 * self.left)
        if kind == MISO:
            return position.miso_played > 0
        if kind == SOY_SAUCE:
            lead = 9
            for other in position.tableaus:
                if other is not table:
                    lead = min(lead, scoring.colours(table) - scoring.colours(other))
            return ahead(lead + (count == 0) - 0.3 * (self.left > 0), 0.1 + 0.2 * self.left)
        if kind in (CHOPSTICKS, SPOON):
            idle = table.of_kind[CHOPSTICKS] + table.of_kind[SPOON]
            return max(self.left - 1, 0) / (1.0 + 2 * idle)
        if kind == TAKEOUT:
            return self.leftovers(seat) / (1 + 0.3 * self.left)
        if kind == ICE_CREAM:
            table = self.sweets[seat]
            needed = 3 - table.of_kind[ICE_CREAM] % 4
            reach = (supply + self.desserts_to_come) * 1.5 / position.players
            return odds(reach, needed) if 0 < needed <= supply + self.desserts_to_come else 0.0
        return (supply + self.desserts_to_come) / position.players if kind == FRUIT else 0.0

    def hope(self, supply: int, needed: int) -> float:
        """Roughly the chance of getting so many more cards out of those going round."""
        if min(supply, self.left) < needed:
            return 0.0
        players = self.position.players
        return odds(supply * min(self.left, players) * (0.35 + 0.9 / players) / players, needed)

    def contest(self, seat: int, card: int, supply: int) -> float:
        """What a roll or a pudding adds to the prizes to be expected."""
        position = self.position
        kind = KIND[card]
        tables = self.sweets if kind == PUDDING else position.tableaus
        mine = most = second = 0
        fewest = 99
        for index in range(position.players):
            table = tables[index]
            count = table.of_kind[PUDDING] if kind == PUDDING else table.icons
            if index == seat:
                mine = count
            else:
                most, second = max(most, count), max(second, min(most, count))
                fewest = min(fewest, count)
        more = max(ICONS[card], 1)
        to_come = supply + (self.desserts_to_come if kind == PUDDING else 0.0)
        spread = (0.2 + 0.6 * to_come / position.players) * (2 if kind == MAKI else 1)
        if kind == URAMAKI:
            needed = (13 - mine - more) // 4 if mine + more < 10 else 0
            race = self.hope(supply, needed) * more / 10 if needed else 0.0
            race += 0.3 * climb(mine - most, more, 4 * spread) if needed else 0.0
            return race * scoring.uramaki_prize(position.places_gone)
        first = climb(mine - most, more, spread)
        if kind == MAKI:
            return 3 * first + 3 * climb(mine - max(second, 1), more, spread)
        last = climb(mine - fewest - 1, more, spread) if position.players > 2 else 0.0
        return (4 if kind == TEMAKI else 6) * (first + last)

    def leftovers(self, seat: int) -> float:
        """What a takeout box would make of the cards that score less than 2."""
        table = self.position.tableaus[seat]
        total = 0.0
        for place in range(table.size):
            card = table.cards[place]
            if card < TAKEOUT and table.partners[place] == NOWHERE:
                table.count(card, -1)
                total += max(2 - self.gain(seat, card, False), 0)
                table.count(card, 1)
        return total


def odds(reach: float, needed: int) -> float:
    chance = 1.0
    for _ in range(needed):
        chance *= reach / (reach + 0.6 * needed)
    return chance


def ahead(lead: float, spread: float) -> float:
    """Roughly the chance of ending level or ahead."""
    return 0.5 + 0.5 * (lead + 0.5) / (abs(lead + 0.5) + spread)


def climb(lead: int, more: int, spread: float) -> float:
    return ahead(lead + more, spread) - ahead(lead, spread)
