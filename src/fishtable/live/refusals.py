"""Why a well-formed request is turned down."""

from fishtable.errors import FishtableError


class NotFoundError(FishtableError):
    """No such code or seat."""


class TokenError(FishtableError):
    """A token that is missing, or that opens nothing here."""


class ForbiddenError(FishtableError):
    """Not this person's to do."""


class ConflictError(FishtableError):
    """Not possible as things stand now."""


class LimitError(FishtableError):
    """Too many, too fast."""
