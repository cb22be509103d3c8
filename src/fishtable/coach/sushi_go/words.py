"""Cards and numbers, as a child would say them."""

SPOKEN = {"maki1": "1-roll maki", "maki2": "2-roll maki", "maki3": "3-roll maki"}
PLURALS = {"dumpling": "dumplings", "egg": "eggs", "pudding": "puddings"}
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spoken(card: str) -> str:
    return SPOKEN.get(card, card)


def some(count: int, card: str) -> str:
    """Such as "two sashimi" or "one dumpling"."""
    number = NUMBERS[count] if count < len(NUMBERS) else count
    return f"{number} {spoken(card) if count == 1 else PLURALS.get(card, spoken(card))}"


def counted(count: int, thing: str) -> str:
    """Such as "1 point" or "5 maki rolls"."""
    return f"{count} {thing}{'' if count == 1 else 's'}"


def command(move: str) -> str:
    first, _, second = move.partition("+")
    if not second:
        return f"Take the {spoken(first)}"
    if first == second:
        return f"Use your chopsticks to take {some(2, first)}"
    return f"Use your chopsticks to take the {spoken(first)}, then the {spoken(second)}"
