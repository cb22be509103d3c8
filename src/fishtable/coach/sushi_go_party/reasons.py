"""One or two true sentences on any legal move, from the mover's view."""

from collections.abc import Sequence

from fishtable.coach.sushi_go_party.collecting import Taking, why_take
from fishtable.coach.sushi_go_party.words import called, change
from fishtable.games.sushi_go_party.cards import ICONS_BY_CARD, NUMBERS
from fishtable.games.sushi_go_party.gains import gains_by_kind
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.moves import REQUESTS, counts_as
from fishtable.games.sushi_go_party.view import PartyView
from fishtable.words import counted

WORTH_BLOCKING = 4


def explain(view: PartyView, move: str, names: Sequence[str]) -> str:
    assert view.seat is not None
    verb, _, what = move.partition(":")
    if verb == "ask":
        return _asking(view, view.seat, what, names)
    if verb == "give":
        return _giving(view, what, names)
    if verb == "flip":
        return _flipping(view, view.seat, move)
    if verb == "done":
        return _closing(view)
    pick, _, call = move.partition("+")
    second = _calling(call) or _blocking(view, view.seat, pick, names)
    return f"{why_take(Taking(view, view.seat, pick))} {second}".strip()


def _calling(call: str) -> str:
    if not call:
        return ""
    if KIND_OF[counts_as(call)] == "spoon":
        return "Your spoon then asks the others for a card of your choice."
    return "Your chopsticks then take a second card, once you have seen the others' picks."


def _blocking(view: PartyView, seat: int, pick: str, names: Sequence[str]) -> str:
    """Only for the hand's last card of its name, or taking it would deny nothing."""
    assert view.prompt is not None
    passed_on = view.prompt.type in ("pick", "chopsticks") and view.turn < view.turns
    if not passed_on or view.hand.count(pick) != 1:
        return ""
    left = (seat + 1) % view.players
    gain = gains_by_kind(view.tally, left, pick, None).get(KIND_OF[pick], 0)
    if gain < WORTH_BLOCKING:
        return ""
    return f"It would give {gain} points to {names[left]}, who gets this hand next."


def _asking(view: PartyView, seat: int, wanted: str, names: Sequence[str]) -> str:
    matches = REQUESTS[wanted]
    for steps in range(1, view.players):
        holder = (seat + steps) % view.players
        hand = view.known_hands[holder]
        if hand is None:
            source = "If another player holds one, you get it."
            break
        if set(hand) & set(matches):
            source = f"{names[holder]} holds one, so you will get one."
            break
    else:
        return "Nobody else holds one, so your spoon will be thrown out."
    if wanted == "special-order":
        return f"{source} It can then copy a card on your table."
    if len(matches) > 1:
        return f"{source} The giver chooses which."
    return f"{source} {why_take(Taking(view, seat, matches[0]))}"


def _giving(view: PartyView, card: str, names: Sequence[str]) -> str:
    assert view.prompt is not None
    taker = view.prompt.seat or 0
    options = [move.removeprefix("give:") for move in view.legal_moves]
    if len(options) == 1:
        return f"You hold nothing else that {names[taker]} asked for."
    if KINDS[KIND_OF[card]].numbered:
        return "These cards differ only in their number, and lower numbers act first."
    if KIND_OF[card] == view.menu[1]:
        worth = {option: ICONS_BY_CARD[NUMBERS[option]] for option in options}
        amount = counted(worth[card], "roll")
    else:
        worth = {option: Taking(view, taker, option).gain for option in options}
        amount = counted(worth[card], "point")
    least = ", and no other choice gives less" * (worth[card] == min(worth.values()))
    return f"The {called(card)} gives {names[taker]} {amount}{least}."


def _flipping(view: PartyView, seat: int, move: str) -> str:
    card = view.tableaus[seat][int(move.removeprefix("flip:"))]
    if KIND_OF[card] in (view.menu[1], view.menu[-1]):
        return f"Face down it is worth 2 points, and no longer counts as {called(KIND_OF[card])}."
    return (
        f"Face down it is worth 2 points, so as your cards stand that {change(view.gains[move])}."
    )


def _closing(view: PartyView) -> str:
    if len(view.legal_moves) == 1:
        return "There is nothing left to turn over."
    if max(view.gains.values()) <= 0:
        return "None of your other cards would add points face down."
    return "The cards that stay face up still count for sets and prizes."
