"""Says what to install when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from fishtable.errors import OptionError


class MissingExtraError(OptionError, ModuleNotFoundError):
    """Bad input to a command, and a failed import to whoever imports an environment."""


@contextmanager
def from_extra(extra: str, what: str = "This environment") -> Iterator[None]:
    """Goes round the imports that the extra supplies."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{what} needs {error.name}, which is not installed. "
            f'In your clone of Fishtable, run: pip install ".[{extra}]"'
        ) from None
