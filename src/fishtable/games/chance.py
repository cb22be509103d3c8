"""All chance enters a game through a dealer, so a seed, a record or a table can each supply it."""

from collections import Counter
from collections.abc import Iterable
from random import SystemRandom
from typing import Any

from fishtable.errors import OptionError

MASK = 0xFFFFFFFFFFFFFFFF
STEP = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB


class Rng:
    """SplitMix64: the same numbers compiled and interpreted, on every system."""

    def __init__(self, seed: int, stream: int | None = None) -> None:
        """Streams of one seed are unrelated to each other, and to the plain seed."""
        self.state = seed & MASK
        if stream is not None:
            self.state = self.bits() ^ (stream & MASK)
            self.state = self.bits()

    def bits(self) -> int:
        self.state = mixed = (self.state + STEP) & MASK
        mixed = ((mixed ^ (mixed >> 30)) * FIRST_MIX) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * SECOND_MIX) & MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return ((self.bits() >> 32) * limit) >> 32

    def fraction(self) -> float:
        return (self.bits() >> 11) / 9007199254740992.0

    def __reduce__(self) -> tuple[Any, ...]:
        return Rng, (self.state,)


class Dealer:
    """Shuffles and keeps no notes: for simulations, searches and batches."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def shuffle(self, cards: list[int], count: int) -> None:
        for top in range(count - 1, 0, -1):
            other = self.rng.below(top + 1)
            cards[top], cards[other] = cards[other], cards[top]

    def draw(self, cards: list[int], count: int, pile: int, drawn: int) -> None:
        """A pile follows `count` cards. Brings some of it, at random, to its front.

        The next shuffle must take in the `count` cards and those drawn.
        """
        for place in range(count, count + drawn):
            other = place + self.rng.below(count + pile - place)
            cards[place], cards[other] = cards[other], cards[place]


class LoggingDealer(Dealer):
    """Keeps the outcome of every shuffle. It uses up the given `shuffles` before making its own.

    Without a seed, its own come from the operating system, and nobody can guess them.
    """

    def __init__(
        self, names: tuple[str, ...], seed: int | None, shuffles: Iterable[tuple[str, ...]] = ()
    ) -> None:
        self.names = names
        self.seed = seed
        self.shuffles = list(shuffles)
        self.used = 0

    def shuffle(self, cards: list[int], count: int) -> None:
        if self.used == len(self.shuffles) and self.seed is not None:
            # A stream per shuffle lets a copy or a record go on as the original would have.
            self.rng = Rng(self.seed, self.used)
            Dealer.shuffle(self, cards, count)
            self.shuffles.append(self.named(cards, count))
        else:
            pile = self.named(cards, count)
            if self.used == len(self.shuffles):
                self.shuffles.append(tuple(SystemRandom().sample(pile, count)))
            outcome = self.shuffles[self.used]
            check_same_cards(outcome, pile)
            for place in range(count):
                cards[place] = self.names.index(outcome[place])
        self.used += 1

    def draw(self, cards: list[int], count: int, pile: int, drawn: int) -> None:
        """The log needs no entry for a draw: the shuffle that follows shows what it brought."""
        if self.used == len(self.shuffles):
            seed = SystemRandom().getrandbits(64) if self.seed is None else self.seed
            self.rng = Rng(seed, -2 - self.used)
            Dealer.draw(self, cards, count, pile, drawn)
            return
        names = self.named(cards, count + pile)
        spare = Counter(names[count:])
        brought = (Counter(self.shuffles[self.used]) - Counter(names[:count])) & spare
        for place, name in enumerate([*brought.elements(), *(spare - brought).elements()], count):
            cards[place] = self.names.index(name)

    def named(self, cards: list[int], count: int) -> tuple[str, ...]:
        return tuple([self.names[cards[place]] for place in range(count)])

    def copy(self) -> "LoggingDealer":
        twin = LoggingDealer(self.names, self.seed, self.shuffles)
        twin.used = self.used
        return twin


def check_same_cards(deck: tuple[str, ...], pile: tuple[str, ...]) -> None:
    if len(deck) != len(pile):
        raise OptionError(f"The deck must list all {len(pile)} cards, and it lists {len(deck)}.")
    listed, wanted = Counter(deck), Counter(pile)
    for card in listed - wanted:
        raise OptionError(
            f"The deck lists {listed[card]} of {card}, and the game has {wanted[card]}."
        )
