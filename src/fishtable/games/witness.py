"""Turns the rules' reports into what each seat has seen."""

import copy
from abc import ABC, abstractmethod
from typing import Any, Self

from fishtable.games.position import Report
from fishtable.games.view import View


class Witness(ABC):
    """Hears every report, secrets included, and notes for each seat only what that seat saw.

    A report `("ask", 0, 1, ...)` calls `on_ask(0, 1, ...)`. Attributes hold immutable values, or
    flat lists of them, so that a copy is cheap.
    """

    def hear(self, report: Report) -> None:
        getattr(self, f"on_{report[0]}")(*report[1:])

    def copy(self) -> Self:
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if type(value) is list:
                setattr(twin, name, value.copy())
        return twin

    @abstractmethod
    def view(self, seat: int | None, **common: Any) -> View:
        """`common` holds the fields that `Game` fills in alike for every game."""
