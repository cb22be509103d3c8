"""The small grammar of explanations."""

import unicodedata
from collections.abc import Sequence

from fishtable.words import counted, either

_FIRST_STRONG_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def count(number: int, thing: str) -> str:
    """With a true minus sign, which a page does not break a line at."""
    return counted(number, thing).replace("-", "−")


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning round the words and numbers beside it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"{_FIRST_STRONG_ISOLATE}{name}{_END_ISOLATE}"
    return name


class People:
    """Some of the players, as the subject of a sentence."""

    def __init__(self, names: Sequence[str], seats: Sequence[int]) -> None:
        self.seats = list(seats)
        self.several = len(seats) > 1
        self._names = [isolated(names[seat]) for seat in seats]

    @classmethod
    def having(cls, names: Sequence[str], values: Sequence[int], value: int) -> "People":
        return cls(names, [seat for seat, own in enumerate(values) if own == value])

    def __str__(self) -> str:
        return either(self._names, "and")

    def do(self, alone: str, together: str) -> str:
        return f"{self} {together if self.several else alone}"

    def prize(self, points: Sequence[int]) -> str:
        """As "6 points", or "3 each"."""
        own = points[self.seats[0]]
        return f"{own} each".replace("-", "−") if self.several else count(own, "point")


def placed(who: People, place: str, amount: str, points: Sequence[int]) -> str:
    """As "Ana has the most maki (5 rolls): 6 points", with no full stop."""
    return f"{who.do('has the', 'tie for')} {place} ({amount}): {who.prize(points)}"
