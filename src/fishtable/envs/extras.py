"""Says what to install when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    """Goes round the imports that the extra supplies."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This environment needs {error.name}, which is not installed. "
            f'In your clone of Fishtable, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
