"""The best move that a seat can find, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from fishtable.bots.base import check_has_move
from fishtable.bots.catalog import effort_while_people_wait
from fishtable.coach.base import coach_of, names_for
from fishtable.games.view import View

HINT_EFFORT = 4.0


@dataclass(frozen=True)
class Hint:
    move: str
    words: str
    """The move for people: "Ask Ben for sevens"."""
    reason: str


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """Uses nothing but the view. Asking twice gives the same answer."""
    coach = coach_of(check_has_move(view).game)
    names = names_for(view.players, names)
    move = coach.best_move(view, 0, HINT_EFFORT * effort_while_people_wait())
    return Hint(move, coach.describe(view, move, names), coach.explain(view, move, names))
