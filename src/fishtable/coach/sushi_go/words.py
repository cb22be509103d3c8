"""Cards and moves, as a child would say them."""

from fishtable.words import spelled

SPOKEN = {"maki1": "1-roll maki", "maki2": "2-roll maki", "maki3": "3-roll maki"}
PLURALS = {"dumpling": "dumplings", "egg": "eggs", "pudding": "puddings"}


def spoken(card: str) -> str:
    return SPOKEN.get(card, card)


def some(count: int, card: str) -> str:
    """Such as "two sashimi" or "one dumpling"."""
    return f"{spelled(count)} {spoken(card) if count == 1 else PLURALS.get(card, spoken(card))}"


def command(move: str) -> str:
    first, _, second = move.partition("+")
    if not second:
        return f"Take the {spoken(first)}"
    if first == second:
        return f"Use your chopsticks to take {some(2, first)}"
    return f"Use your chopsticks to take the {spoken(first)}, then the {spoken(second)}"
