"""Thousands of games, stepped together in compiled code."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fishtable.envs.catalog import encoding_of
from fishtable.envs.episode import REWARDS
from fishtable.envs.observations import notation
from fishtable.envs.stepping import Stepper
from fishtable.errors import IllegalMoveError
from fishtable.games.catalog import rules_of
from fishtable.games.checks import one_of, seed_from, whole_number

__all__ = ["Batch"]

MOST_GAMES = 2**18


class Batch:
    """Each step plays one action in each game, for the seat in `seats`. Finished games restart.

    Every step makes new arrays, so those of earlier steps can be kept without copying.
    """

    seats: NDArray[np.int64]
    """The seat to move in each game."""
    observations: NDArray[np.float32]
    """Games × numbers: what that seat sees. Where `done`, the start of the next game."""
    masks: NDArray[np.int8]
    """Games × actions: 1 where that seat may play the action."""
    rewards: NDArray[np.float32]
    """Games × players: what the last step paid to each seat, by seat number."""
    done: NDArray[np.bool_]
    """Whether the last step ended the game."""

    def __init__(
        self,
        game: str,
        players: int,
        *,
        size: int,
        seed: int | None,
        reward: str = "win",
        **options: Any,
    ) -> None:
        self._encoding = encoding_of(rules_of(game).settle(players, options))
        self._size = whole_number("size", size, 1, MOST_GAMES)
        pays_score = one_of("reward", reward, REWARDS) == "score"
        self._stepper = Stepper(self._encoding, self._size, seed_from(seed), pays_score)
        self._seeds = np.empty(self._size, dtype=np.int64)
        self._seats = np.empty(self._size, dtype=np.int64)
        self._advance(None)

    def __len__(self) -> int:
        return self._size

    @property
    def seeds(self) -> NDArray[np.int64]:
        """The seed with which `new_game` deals each game that is now in play."""
        return self._seeds.copy()

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game, or raises `IllegalMoveError` and changes no game."""
        self._advance(self._checked(actions).data)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, drawn uniformly. It has no effect on the deals."""
        actions = np.empty(self._size, dtype=np.int64)
        self._stepper.choose_at_random(actions.data)
        return actions

    def _advance(self, actions: memoryview | None) -> None:
        size, layout = self._size, self._encoding.layout
        self.observations = np.empty((size, layout.size), dtype=np.float32)
        self.masks = np.zeros((size, layout.actions), dtype=np.int8)
        self.rewards = np.zeros((size, self._encoding.rules.players), dtype=np.float32)
        self.done = np.zeros(size, dtype=np.bool_)
        results = self.observations, self.masks, self.rewards, self.done.view(np.uint8)
        self._stepper.advance(
            actions, self._seeds.data, self._seats.data, *(each.ravel().data for each in results)
        )
        self.seats = self._seats.copy()

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        wanted = f"A step takes {self._size:,} whole numbers, one action for each game"
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError) as error:
            raise IllegalMoveError(f"{wanted}, and these make no array: {error}") from None
        if given.shape != (self._size,):
            raise IllegalMoveError(f"{wanted}, not an array of shape {given.shape}.")
        if given.dtype.kind not in "iu":
            raise IllegalMoveError(f"{wanted}, not an array of {given.dtype}.")
        # Always a copy: another thread cannot change it between the check and the step.
        checked = given.astype(np.int64)
        index = self._stepper.first_illegal(checked.data)
        if index < 0:
            return checked
        seat, action = int(self._seats[index]), int(given[index])
        try:
            move = notation(self._encoding, seat, action)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Game {index}: {error}") from None
        raise IllegalMoveError(
            f"Game {index}: seat {seat} cannot play action {action} ({move}): its mask is 0 there."
        )
