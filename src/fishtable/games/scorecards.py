"""What the scorecards of both editions of Sushi Go check first."""

from typing import Any

from fishtable.errors import OptionError
from fishtable.games.checks import list_of


def rounds_of_cards(title: str, rounds: object, most: int) -> list[list[Any]]:
    """By round, an entry for each player. The entries themselves are still to be checked."""
    listed = [
        list_of(f"Round {number}", cards)
        for number, cards in enumerate(list_of("The rounds", rounds), 1)
    ]
    if not 1 <= len(listed) <= most:
        raise OptionError(f"A game of {title} has 1 to {most} rounds, not {len(listed)}.")
    for number, cards in enumerate(listed, 1):
        if len(cards) != len(listed[0]):
            raise OptionError(
                f"Round {number} has cards for {len(cards)} players, "
                f"and round 1 for {len(listed[0])}."
            )
    return listed
