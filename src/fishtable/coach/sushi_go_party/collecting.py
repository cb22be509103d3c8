"""What a card does for the player who takes it: one true sentence for each kind."""

from collections.abc import Callable
from dataclasses import dataclass

from fishtable.coach.sushi_go_party.words import called, change
from fishtable.games.sushi_go_party.cards import ICONS_BY_CARD, NUMBERS, TURNED
from fishtable.games.sushi_go_party.events import cards_played, since_reveal
from fishtable.games.sushi_go_party.gains import gains_by_kind
from fishtable.games.sushi_go_party.kinds import KIND_OF
from fishtable.games.sushi_go_party.moves import counts_as, dips
from fishtable.games.sushi_go_party.tally import dessert_points
from fishtable.games.sushi_go_party.view import PartyView
from fishtable.words import counted, spelled


@dataclass(frozen=True)
class Taking:
    """A seat is about to play a pick."""

    view: PartyView
    seat: int
    pick: str

    @property
    def card(self) -> str:
        return counts_as(self.pick)

    @property
    def kind(self) -> str:
        return KIND_OF.get(self.card, TURNED)

    @property
    def had(self) -> int:
        """Cards of this kind, before the pick."""
        cards = self.view.desserts if self.kind == self.view.menu[-1] else self.view.tableaus
        return sum(KIND_OF.get(card) == self.kind for card in cards[self.seat])

    @property
    def gain(self) -> int:
        """What this kind's points change by, as the tables stand. Not for rolls."""
        if self.kind != self.view.menu[-1]:
            assert self.view.prompt is not None
            in_use = self.view.prompt.place if self.view.prompt.seat == self.seat else None
            return gains_by_kind(self.view.tally, self.seat, self.pick, in_use)[self.kind]
        desserts = list(self.view.desserts)
        before = dessert_points(self.kind, desserts)[self.seat]
        desserts[self.seat] += (self.card,)
        return dessert_points(self.kind, desserts)[self.seat] - before

    @property
    def icons(self) -> int:
        """After the pick."""
        before: int = self.view.tally.facts[self.seat]["icons"]
        return before + ICONS_BY_CARD[NUMBERS[self.card]]

    @property
    def turns_left(self) -> int:
        return self.view.turns - self.view.turn

    def others(self, counts: list[int]) -> list[int]:
        return counts[: self.seat] + counts[self.seat + 1 :]

    def rivals(self, fact: str) -> list[int]:
        return self.others([facts[fact] for facts in self.view.tally.facts])


def nigiri(taking: Taking) -> str:
    on_wasabi = dips(taking.pick) and taking.view.tally.free_wasabi[taking.seat]
    opening = "On your wasabi, the" if on_wasabi else "The"
    return f"{opening} {taking.card} is worth {counted(taking.gain, 'point')}."


def maki(taking: Taking) -> str:
    mine = counted(taking.icons, "maki roll") if taking.kind == "maki" else f"{taking.icons} temaki"
    return f"That makes {mine} for you, and {_best_rival(taking.rivals('icons'))}."


def _best_rival(counts: list[int]) -> str:
    return (
        f"the most that anyone else has is {max(counts)}" if any(counts) else "nobody else has any"
    )


def uramaki(taking: Taking) -> str:
    prizes = taking.view.tally.open_prizes
    if not prizes:
        return "This round's uramaki prizes have all been won, so it cannot win one."
    made = f"That makes {taking.icons} uramaki rolls"
    if taking.icons >= 10:
        return f"{made}, so you reach 10 while a prize of {counted(prizes[0], 'point')} is open."
    return f"{made}, and the next to reach 10 wins {counted(prizes[0], 'point')}."


def tempura(taking: Taking) -> str:
    return "It completes a pair of tempura, for 5 points." if taking.gain else _short(taking, 1, 5)


def sashimi(taking: Taking) -> str:
    if taking.gain:
        return "It completes three sashimi, for 10 points."
    return _short(taking, 2 - taking.had % 3, 10)


def _short(taking: Taking, needed: int, points: int) -> str:
    more = f"{spelled(needed)} more {taking.kind}"
    if taking.turns_left < needed:
        return f"It needs {more} to score, and the round is nearly over."
    return f"With {more}, it would make {points} points."


def dumpling(taking: Taking) -> str:
    sequel = ", and the next one would add more" if taking.had < 4 else ""
    return f"This dumpling {change(taking.gain)}{sequel}."


def eel(taking: Taking) -> str:
    return (
        "One eel costs 3 points, but with a second they make 7.",
        "A second eel turns your loss of 3 points into a gain of 7.",
        "You have your two eels already, so it adds no points for eel.",
    )[min(taking.had, 2)]


def tofu(taking: Taking) -> str:
    return (
        "One tofu is worth 2 points, and two would be worth 6.",
        "A second tofu makes 6 points, as long as you take no third.",
        "With three tofu or more, all your tofu is worth nothing.",
    )[min(taking.had, 2)]


def onigiri(taking: Taking) -> str:
    if taking.had and taking.card not in taking.view.tableaus[taking.seat]:
        return f"It is a new shape for your onigiri, and {change(taking.gain)}."
    return f"This onigiri {change(taking.gain)}, and different shapes together score more."


def edamame(taking: Taking) -> str:
    rivals = taking.view.tally.facts[taking.seat]["edamame_rivals"]
    if not rivals:
        return "Edamame scores for each other player who takes some, and so far nobody has."
    have = "1 other player has" if rivals == 1 else f"{rivals} other players have"
    return f"{have} edamame, so it {change(taking.gain)}."


def miso(taking: Taking) -> str:
    view = taking.view
    is_extra = view.prompt is not None and view.prompt.type != "pick"
    if is_extra and "miso" in cards_played(since_reveal(view.events)):
        return "Another miso soup was played this turn, so this one will be thrown out."
    return "Miso soup is worth 3 points, unless another is played this turn."


def soy_sauce(taking: Taking) -> str:
    return (
        "Soy sauce is worth 4 points if nobody ends the round with more colours than you, and "
        f"the most that anyone else has is {max(taking.rivals('colours'))}."
    )


def tea(taking: Taking) -> str:
    return f"Tea scores for each card of your biggest colour, so it {change(taking.gain)} now."


def called_later(taking: Taking) -> str:
    if taking.turns_left < 2:  # the last turn has no calls
        return f"It is too late in the round to use the {taking.kind}."
    if taking.kind == "spoon":
        return "On a later turn, the spoon lets you ask for a card from another player's hand."
    return "On a later turn, the chopsticks let you take two cards."


def pudding(taking: Taking) -> str:
    rivals = taking.others([len(kept) for kept in taking.view.desserts])
    return f"That makes {counted(taking.had + 1, 'pudding')} for you, and {_best_rival(rivals)}."


def ice_cream(taking: Taking) -> str:
    if taking.gain:
        return "It completes four ice creams, for 12 points at the end of the game."
    more = counted(3 - taking.had % 4, "more ice cream")
    return f"With {more}, it would make 12 points at the end of the game."


def fruit(taking: Taking) -> str:
    return f"The {called(taking.card)} {change(taking.gain)} to your fruit at the end of the game."


SENTENCES: dict[str, Callable[[Taking], str] | str] = {
    "nigiri": nigiri,
    "maki": maki,
    "temaki": maki,
    "uramaki": uramaki,
    "tempura": tempura,
    "sashimi": sashimi,
    "dumpling": dumpling,
    "eel": eel,
    "tofu": tofu,
    "onigiri": onigiri,
    "edamame": edamame,
    "miso": miso,
    "wasabi": "A nigiri that goes on the wasabi scores triple.",
    "soy-sauce": soy_sauce,
    "tea": tea,
    "chopsticks": called_later,
    "spoon": called_later,
    "menu": "The menu lets you choose from four cards of the deck.",
    "takeout": "The takeout box can turn your earlier cards over, for 2 points each.",
    "special-order": "You have no card to copy, so the special order is thrown out.",
    "pudding": pudding,
    "ice-cream": ice_cream,
    "fruit": fruit,
    TURNED: "A copy of a face-down card is worth 2 points.",
}


def why_take(taking: Taking) -> str:
    sentence = SENTENCES[taking.kind]
    return sentence if isinstance(sentence, str) else sentence(taking)
