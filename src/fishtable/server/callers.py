"""Who is calling: from which address, and with which token."""

from starlette.requests import HTTPConnection

from fishtable.live import hash_token
from fishtable.live.refusals import TokenError
from fishtable.server.limits import household_of


def address_of(caller: HTTPConnection) -> str:
    client = caller.scope.get("client")
    return household_of(client[0]) if client else ""


def token_of(caller: HTTPConnection) -> str | None:
    header = caller.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise TokenError("Send the seat's token as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def key_of(caller: HTTPConnection) -> str | None:
    """The hash of the caller's token, which is all that a table knows of it."""
    token = token_of(caller)
    return None if token is None else hash_token(token)
