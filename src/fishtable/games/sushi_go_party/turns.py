"""A turn, in its order: choose, reveal, miso, uramaki, the numbered specials, pass."""

from typing import TYPE_CHECKING, Any

from fishtable.games.chance import Dealer
from fishtable.games.sushi_go_party import scoring
from fishtable.games.sushi_go_party.cards import (
    CHOPSTICKS,
    KIND_BY_CARD,
    MENU,
    MISO,
    SPECIAL_ORDER,
    SPOON,
    TAKEOUT,
    URAMAKI,
)
from fishtable.games.sushi_go_party.choices import Choices
from fishtable.games.sushi_go_party.moves import (
    ASK,
    CALLABLE,
    COUNTS_AS_BY_PICK,
    DIPS_BY_PICK,
    DONE,
    FLIP,
    GIVE,
    PICKS,
    PRINTED_BY_PICK,
    TO_ADD,
    TO_ASK,
    TO_COPY,
    TO_FLIP,
    TO_GIVE,
    TO_ORDER,
    TO_PICK,
)

if TYPE_CHECKING:
    from fishtable.games.sushi_go_party.rules import SushiGoParty

KIND = KIND_BY_CARD
PRINTED = PRINTED_BY_PICK
COUNTS_AS = COUNTS_AS_BY_PICK
DIPS = DIPS_BY_PICK


class PartyPosition(Choices):
    def __init__(self, rules: "SushiGoParty", dealer: Dealer) -> None:
        super().__init__(rules, dealer)
        self.picks = [0] * 8
        self.miso_played = 0
        self.queue = [0] * 16
        """The specials yet to act, last first: card * 16 + seat * 2 + whether it is a copy."""
        self.queued = 0

    def start(self) -> None:
        self.prompt = TO_PICK
        self.queued = 0
        Choices.start(self)

    def play(self, seat: int, move: int) -> None:
        if self.reports is not None:
            self.reports.append(("move", seat, move))
        if self.prompt == TO_PICK:
            self.picks[seat] = move
            self.to_move &= ~(1 << seat)
            if self.to_move:
                return
            self.reveal()
        elif self.prompt == TO_ADD:
            self.use_chopsticks(move)
        elif self.prompt == TO_ASK:
            self.ask(move - ASK)
        elif self.prompt == TO_GIVE:
            self.give(seat, move - GIVE)
        elif self.prompt == TO_ORDER:
            self.order_from_menu(move)
        elif self.prompt == TO_COPY:
            self.play_extra(move)
        else:
            self.take_out(move)
        self.report_table()

    def reveal(self) -> None:
        self.miso_played = 0
        for seat in range(self.players):
            pick = self.picks[seat]
            if pick >= PICKS:
                call = pick // PICKS - 1
                self.enqueue(CHOPSTICKS + call % CALLABLE, seat, call >= CALLABLE)
                self.picks[seat] = pick = pick % PICKS
            self.hands[self.holding[seat]][PRINTED[pick]] -= 1
            self.lay(seat, pick)
        if self.reports is not None:
            self.reports.append(("reveal", self.snapshots()))
        self.settle()
        self.next_special()

    def lay(self, seat: int, pick: int) -> None:
        table = self.tableaus[seat]
        card = COUNTS_AS[pick]
        table.lay(card, PRINTED[pick], self.turn, DIPS[pick] == 1)
        self.miso_played += card == MISO
        if MENU <= card < SPECIAL_ORDER:
            self.enqueue(card, seat, False)

    def settle(self) -> None:
        """What follows the reveal, and each extra card."""
        if self.in_play[SPECIAL_ORDER]:
            self.discard_new(SPECIAL_ORDER)  # those that had nothing to copy
        if self.miso_played >= 2:
            self.discard_new(MISO)  # R4
        if self.roll == URAMAKI:
            self.race_uramaki()

    def race_uramaki(self) -> None:
        while self.places_gone < 3:
            most = 0
            for table in self.tableaus:
                most = max(most, table.icons)
            if most < 10:
                return
            winners = 0
            for seat in range(self.players):
                table = self.tableaus[seat]
                if table.icons == most:
                    winners += 1
                    self.scores[seat] += scoring.uramaki_prize(self.places_gone)
                    if self.reports is not None:
                        self.reports.append(("uramaki", seat, self.places_gone, most))
                    self.discard(seat, table.places_of(URAMAKI, 0))
            self.places_gone = scoring.places_after(self.places_gone, winners)

    def next_special(self) -> None:
        """The lowest number acts next, and of equals the lower seat (R2). Then hands pass."""
        if self.queued == 0:
            self.prompt = TO_PICK
            self.end_turn()
            return
        self.queued -= 1
        entry = self.queue[self.queued]
        card = entry >> 4
        self.actor = entry >> 1 & 7
        table = self.tableaus[self.actor]
        self.place = table.find(card, entry & 1 == 1)
        self.to_move = 1 << self.actor
        if KIND[card] == CHOPSTICKS:
            self.prompt = TO_ADD
        elif KIND[card] == SPOON:
            self.prompt = TO_ASK
        elif KIND[card] == TAKEOUT:
            self.prompt = TO_FLIP
        else:
            self.prompt = TO_ORDER
            if self.reports is not None:
                shown = [self.deck[place] for place in range(4)]
                self.reports.append(("look", self.actor, card, shown))

    def use_chopsticks(self, pick: int) -> None:
        hand = self.hands[self.holding[self.actor]]
        hand[PRINTED[pick]] -= 1
        hand[self.card_in_use()] += 1
        self.play_extra(pick)

    def ask(self, wanted: int) -> None:
        self.wanted = wanted
        giver = (self.actor + 1) % self.players
        while giver != self.actor and self.list_matches(giver) == 0:
            giver = (giver + 1) % self.players
        if self.reports is not None:
            self.reports.append(("ask", None if giver == self.actor else giver))
        if giver == self.actor:
            self.discard_in_use()
        else:
            self.prompt = TO_GIVE
            self.to_move = 1 << giver

    def give(self, giver: int, card: int) -> None:
        hand = self.hands[self.holding[giver]]
        hand[card] -= 1
        hand[self.card_in_use()] += 1
        if card != SPECIAL_ORDER:
            self.play_extra(card)
            return
        # The giver has no say in the target, so that is one more step.
        self.replace_in_use(card)
        table = self.tableaus[self.actor]
        self.place = table.size - 1
        self.prompt = TO_COPY
        self.to_move = 1 << self.actor

    def order_from_menu(self, pick: int) -> None:
        self.deck[self.depth_in_deck(PRINTED[pick])] = self.deck[self.deck_size - 1]
        self.deck_size -= 1
        self.dealer.shuffle(self.deck, self.deck_size)
        self.play_extra(pick)

    def take_out(self, move: int) -> None:
        if move == DONE:
            self.discard_in_use()
            return
        table = self.tableaus[self.actor]
        if self.reports is not None:
            self.reports.append(("flip", move - FLIP))
        table.flip(move - FLIP)

    def play_extra(self, pick: int) -> None:
        self.replace_in_use(pick)
        self.settle()
        self.next_special()

    def end_turn(self) -> None:
        if self.is_last_turn():
            self.end_round()
            return
        self.turn += 1
        last = self.holding[self.players - 1]
        for seat in range(self.players):
            self.holding[seat], last = last, self.holding[seat]
        self.to_move = (1 << self.players) - 1
        if self.reports is not None:
            self.reports.append(("pass", self.held_hands()))

    def enqueue(self, card: int, seat: int, copy: bool) -> None:
        entry = card * 16 + seat * 2 + copy
        index = self.queued
        while index > 0 and self.queue[index - 1] < entry:
            self.queue[index] = self.queue[index - 1]
            index -= 1
        self.queue[index] = entry
        self.queued += 1

    def card_in_use(self) -> int:
        """As printed: a copy is a special order again once it leaves the table (R10)."""
        table = self.tableaus[self.actor]
        return table.printed[self.place]

    def replace_in_use(self, pick: int) -> None:
        table = self.tableaus[self.actor]
        table.remove(self.place)
        self.lay(self.actor, pick)
        if self.reports is not None:
            self.reports.append(("extra", table.snapshot()))

    def discard_in_use(self) -> None:
        self.discard(self.actor, 1 << self.place)
        self.next_special()

    def discard_new(self, kind: int) -> None:
        for seat in range(self.players):
            table = self.tableaus[seat]
            self.discard(seat, table.places_of(kind, self.turn))

    def discard(self, seat: int, places: int) -> None:
        """`places` has a bit for each."""
        if places == 0:
            return
        table = self.tableaus[seat]
        if self.reports is not None:
            self.reports.append(("discard", seat, places, table.snapshot()))
        for place in range(table.size - 1, -1, -1):
            if places >> place & 1:
                table.remove(place)

    def report_table(self) -> None:
        if self.reports is not None and self.to_move:
            queue = [divmod(self.queue[index] >> 1, 8) for index in range(self.queued)]
            hands, tables = self.held_hands(), self.snapshots()
            self.reports.append(("table", hands, tables, self.deck_size, self.places_gone))
            self.reports.append(("prompt", self.prompt, self.actor, self.place, queue[::-1]))

    def copy_from(self, other: Any) -> None:
        Choices.copy_from(self, other)
        source = other
        self.prompt = source.prompt
        self.actor = source.actor
        self.place = source.place
        self.wanted = source.wanted
        self.miso_played = source.miso_played
        self.queued = source.queued
        for index in range(self.queued):
            self.queue[index] = source.queue[index]
        for seat in range(self.players):
            self.picks[seat] = source.picks[seat]
