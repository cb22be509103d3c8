"""One error for each way to be wrong. Each message names the cause in players' words."""


class FishtableError(ValueError):
    """The base of every error that bad input raises."""


class IllegalMoveError(FishtableError):
    """A move that this seat cannot make now."""


class OptionError(FishtableError):
    """A game, a number of players, an option or an argument that cannot be used."""


class RecordError(FishtableError):
    """A record that describes no game."""


class SheetError(FishtableError):
    """A score sheet that cannot be read, or that could mean two things."""


def quote(value: object, limit: int = 40) -> str:
    """Someone's input, made short and printable for a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a number of thousands of digits, or endless nesting
        return f"that {type(value).__name__}"
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
