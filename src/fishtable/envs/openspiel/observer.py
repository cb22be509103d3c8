"""OpenSpiel's observations and information states, all made from a view."""

from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from fishtable.envs.openspiel.state import SpielState
from fishtable.errors import OptionError

if TYPE_CHECKING:
    from fishtable.envs.openspiel.game import SpielGame


class SpielObserver:
    """The tensor is the observation of every environment. Only the string has perfect recall."""

    def __init__(self, spiel: "SpielGame", kind: Any, params: Any) -> None:
        if isinstance(kind, dict):
            # OpenSpiel's C++ side passes the parameters alone when it wants the default kind.
            kind, params = None, kind
        if params:
            raise OptionError(f"Observations take no parameters, and got {params}.")
        if kind is not None and not (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise OptionError("An observation is always one player's: its own cards and the table.")
        self._perfect_recall = kind is not None and kind.perfect_recall
        self._encoding = spiel.encoding
        self.tensor = np.zeros(spiel.encoding.layout.size, dtype=np.float32)
        fields = spiel.encoding.layout.split(self.tensor)
        self.dict = {name: np.atleast_1d(field) for name, field in fields.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        view = state.view(player)
        self.tensor[:] = 0 if view is None else self._encoding.observation(view)

    def string_from(self, state: SpielState, player: int) -> str:
        view = state.view(player)
        if view is None:
            words = ["shuffling"]
        elif self._perfect_recall:
            words = state.get_game().history_words(view)
        else:
            fields = self._encoding.layout.split(self._encoding.observation(view).astype(int))
            words = [f"{name} {field.tolist()}" for name, field in fields.items()]
        return "; ".join([f"seat {player}", *words])
