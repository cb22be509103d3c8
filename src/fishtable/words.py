"""Lists and numbers in a sentence, for refusals, hints and explanations alike."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    """Such as "no", "two" or "11"."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, thing: str) -> str:
    """Such as "1 point" or "5 maki rolls"."""
    return f"{number} {thing}{'s' * (abs(number) != 1)}"
