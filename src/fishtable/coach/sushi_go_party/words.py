"""Cards and moves as people say them."""

from collections.abc import Sequence

from fishtable.games.sushi_go_party.cards import TURNED
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.moves import counts_as
from fishtable.games.sushi_go_party.view import PartyView
from fishtable.words import counted

SHORT_NAMES = {TURNED: "face-down card", "ice-cream": "ice cream"}


def called(name: str) -> str:
    """A card or a kind, to follow "the"."""
    if name in SHORT_NAMES:
        return SHORT_NAMES[name]
    kind = KINDS[KIND_OF.get(name, name)]
    if name == kind.name or kind.numbered:
        return kind.title.lower()
    if kind.category == "roll":
        return f"{name[-1]}-roll {kind.name}"
    varieties = name.split("-")[1:]
    if kind.name == "fruit":
        first, second = varieties
        return f"double {first}" if first == second else f"{first} and {second}"
    return f"{varieties[0]} onigiri" if varieties else name


def change(points: int) -> str:
    """To follow "it"."""
    if points == 0:
        return "adds no points"
    return (
        f"adds {counted(points, 'point')}" if points > 0 else f"costs {counted(-points, 'point')}"
    )


def describe(view: PartyView, move: str, names: Sequence[str]) -> str:
    assert view.seat is not None
    assert view.prompt is not None
    verb, _, what = move.partition(":")
    if verb == "ask":
        return f"Ask for {'any ' * (what not in KIND_OF)}{called(what)}"
    if verb == "give":
        return f"Give {names[view.prompt.seat or 0]} the {called(what)}"
    if verb == "flip":
        return f"Turn over the {called(view.tableaus[view.seat][int(what)])}"
    if verb == "done":
        return "Close the takeout box"
    pick, _, call = move.partition("+")
    card = called(counts_as(pick))
    words = f"Copy the {card}" if "=" in pick else f"Take the {card}"
    words += " onto your wasabi" * pick.endswith("/wasabi")
    return f"{words}, and use your {called(counts_as(call))}" if call else words
