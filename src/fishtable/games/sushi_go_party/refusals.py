"""Why a move cannot be made, told from the mover's view alone."""

from fishtable.errors import quote
from fishtable.games.sushi_go_party.cards import NAMES, TURNED
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.moves import (
    CALL_NAMES,
    PICK_NAMES,
    REQUESTS,
    counts_as,
    printed_card,
)
from fishtable.games.sushi_go_party.view import PartyView
from fishtable.words import did_you_mean, either

TASKS = {
    "pick": "pick a card",
    "chopsticks": "take a second card with its chopsticks",
    "spoon": "ask for a card with its spoon",
    "give": "give a card for the spoon",
    "copy": "say what its special order copies",
    "menu": "choose a card from the menu",
    "takeout": "turn a card face down, or say 'done'",
}
VERBS = {"spoon": "ask:", "give": "give:", "takeout": "flip:"}


def refusal(view: PartyView, move: str) -> str:
    assert view.prompt is not None
    assert view.seat is not None
    stage = view.prompt.type
    verb = VERBS.get(stage, "")
    if not move.startswith(verb) or (not verb and (":" in move or move == "done")):
        example = view.legal_moves[0]
        return f"Seat {view.seat} must {TASKS[stage]}, with a move such as {example!r}."
    what = move.removeprefix(verb)
    if stage == "spoon":
        return _about_asking(view, what)
    if stage == "give":
        choices = either(map(repr, view.legal_moves))
        return f"Seat {view.seat} was asked for {view.prompt.wanted}: it must play {choices}."
    if stage == "takeout":
        return _about_flipping(view, view.seat, what)
    pick, plus, call = move.partition("+")
    if pick not in view.legal_moves or not plus:
        return _about_picking(view, view.seat, pick)
    return _about_calling(view, view.seat, call)


def _about_asking(view: PartyView, wanted: str) -> str:
    if wanted in REQUESTS:
        return f"Seat {view.seat} cannot ask for {wanted}: it is not on this game's menu."
    if wanted in KIND_OF:
        return f"A spoon asks for a numbered card by its kind: 'ask:{KIND_OF[wanted]}'."
    return f"There is no card {quote(wanted)}.{did_you_mean(wanted, REQUESTS)}"


def _about_flipping(view: PartyView, seat: int, place: str) -> str:
    cards = {str(index): card for index, card in enumerate(view.tableaus[seat])}
    if place not in cards:
        return f"Seat {seat}'s cards lie at places 0 to {len(cards) - 1}, not {quote(place)}."
    if cards[place] == TURNED:
        return f"Seat {seat}'s card at place {place} is already face down."
    return f"Seat {seat} cannot turn over its {cards[place]}: it was played this turn."


def _about_picking(view: PartyView, seat: int, pick: str) -> str:
    assert view.prompt is not None
    card, target = printed_card(pick), counts_as(pick)
    if card not in KIND_OF or target not in NAMES:
        name = target if card in KIND_OF else card
        if name in KINDS:
            return f"Say which {name}: {either(map(repr, KINDS[name].faces))}."
        return f"There is no card {quote(name)}.{did_you_mean(name, KIND_OF)}"
    offered = [move for move in view.legal_moves if printed_card(move) == card and "+" not in move]
    if not offered:
        return f"Seat {seat} cannot play {card}: {_why_not_on_offer(view, card)}."
    choices = either(map(repr, offered))
    if card != "special-order":
        return f"Only a special order copies a card. Play {choices}."
    if pick == card:
        return f"A special order must copy a card if it can. Play {choices}."
    if pick not in PICK_NAMES:
        return f"There is no move {quote(pick)}. Play {choices}."
    if target not in view.tableaus[seat]:
        return f"Seat {seat} cannot copy {target}: it has none on the table."
    if pick.endswith("/wasabi"):
        return f"Seat {seat} cannot put the copy on a wasabi: it has none free."
    return f"Seat {seat} cannot copy {target}: that card is being used."


def _why_not_on_offer(view: PartyView, card: str) -> str:
    assert view.prompt is not None
    if view.prompt.type == "copy":
        return "it must say what its special order copies"
    if view.prompt.cards is None:
        return "it holds none"
    return "a menu cannot bring a menu" if card in view.prompt.cards else "the menu shows none"


def _about_calling(view: PartyView, seat: int, call: str) -> str:
    assert view.prompt is not None
    if view.prompt.type != "pick":
        return f"Seat {seat} cannot make a call now: a call goes with the turn's pick."
    if call not in CALL_NAMES:
        return (
            "After '+' comes one call of chopsticks or a spoon, such as 'tempura+chopsticks1', "
            f"not {quote(call)}. The extra card is chosen after the reveal."
        )
    if view.turn == view.turns:
        return f"Seat {seat} cannot make a call on the last turn of a round."
    return f"Seat {seat} cannot call {call}: it has none on the table."
