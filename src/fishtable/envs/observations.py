"""From a view to numbers and back, so that a policy trained in an environment is a bot."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from fishtable.envs.catalog import encoding_of
from fishtable.envs.encoding import Encoding, Layout
from fishtable.errors import IllegalMoveError, OptionError, quote
from fishtable.games.catalog import rules_of
from fishtable.games.checks import as_int
from fishtable.games.view import View, checked_view

Observation = dict[str, NDArray[Any]]


def layout(game: str, players: int, **options: Any) -> Layout:
    """The size, bounds and fields of a game's observation, and its number of actions."""
    return encoding_of(rules_of(game).settle(players, options)).layout


def observe(view: View) -> Observation:
    """What an environment would show this seat: `observation` and `action_mask`."""
    encoding, seat = _seated(view)
    mask = np.zeros(encoding.layout.actions, dtype=np.int8)
    actions = encoding.actions[seat]
    mask[[actions[move] for move in view.legal_moves]] = 1
    return {"observation": encoding.observation(view), "action_mask": mask}


def move_of(view: View, action: SupportsIndex) -> str:
    """The notation of an action for this view's seat, whether or not it is legal now."""
    encoding, seat = _seated(view)
    return notation(encoding, seat, action)


def action_of(view: View, move: str) -> int:
    """The number of a move for this view's seat, whether or not it is legal now."""
    encoding, seat = _seated(view)
    if not isinstance(move, str) or move not in encoding.actions[seat]:
        raise IllegalMoveError(f"No action of seat {seat} stands for the move {quote(move)}.")
    return encoding.actions[seat][move]


def notation(encoding: Encoding, seat: int, action: object) -> str:
    number = as_int(action)
    if number is None or not 0 <= number < encoding.layout.actions:
        raise IllegalMoveError(
            f"An action is a whole number from 0 to {encoding.layout.actions - 1}, "
            f"not {quote(action)}."
        )
    return encoding.moves[seat][number]


def _seated(given: object) -> tuple[Encoding, int]:
    view = checked_view(given)
    if view.seat is None:
        raise OptionError("Observations and actions are relative to a seat: a spectator has none.")
    return encoding_of(view.rules), view.seat
