"""What every route needs: the running parts, the caller's token, and a way to reply."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from starlette.requests import HTTPConnection
from starlette.responses import Response

from fishtable.live import Kind, Room, Rooms, hash_token
from fishtable.live.codes import read_code
from fishtable.live.kinds import State
from fishtable.live.refusals import NotFoundError, TokenError
from fishtable.server.limits import Limits, household_of
from fishtable.server.network import Network
from fishtable.server.settings import Settings
from fishtable.storage.store import Store
from fishtable.tables.attendant import Attendant
from fishtable.tables.coaching import Coaching
from fishtable.tables.presence import Presence
from fishtable.tables.shown import state_json
from fishtable.tables.stored import TABLE
from fishtable.tables.table import Table
from fishtable.tables.workers import Workers


class Context:
    def __init__(self, settings: Settings, store: Store, network: Network) -> None:
        self.settings = settings
        self.network = network
        self.limits = Limits(by_address=settings.rate_limit)
        self.rooms = Rooms(store)
        self.presence = Presence(self.rooms)
        self._workers = Workers()
        self.coaching = Coaching(self._workers)
        self._attendant = Attendant(self.rooms, self._workers)

    def start(self) -> None:
        days = self.settings.keep_days
        self.rooms.follow(TABLE, self._look_at)
        self.rooms.start(keep_seconds=None if days is None else days * 24 * 3600)
        self.rooms.spawn(self.presence.watch_servers())

    async def close(self) -> None:
        await self.rooms.close()
        self._workers.close()

    async def create(self, caller: HTTPConnection, kind: Kind[State], state: State) -> Room[State]:
        self.limits.new_rooms.spend(address_of(caller))
        room = await self.rooms.create(kind, state)
        self.limits.knows(address_of(caller), room.code)
        return room

    async def find(self, caller: HTTPConnection, code: str, kind: Kind[State]) -> Room[State]:
        with self._guessing(caller, code):
            return await self.rooms.find(code, kind)

    async def identify(self, caller: HTTPConnection, code: str) -> tuple[str, str]:
        with self._guessing(caller, code):
            return await self.rooms.identify(code)

    @contextmanager
    def _guessing(self, caller: HTTPConnection, typed: str) -> Iterator[None]:
        address, code = address_of(caller), read_code(typed)
        self.limits.check_guess(address, code)
        try:
            yield
        except NotFoundError:
            self.limits.wrong_codes.spend(address)
            raise
        self.limits.knows(address, code or "")

    def _look_at(self, room: Room[Table]) -> None:
        self._attendant.look_at(room)
        self.presence.look_at(room)


def context_of(caller: HTTPConnection) -> Context:
    context: Context = caller.app.state.context
    return context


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


def reply(content: Any, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    return Response(body, status, media_type="application/json")


async def find_table(caller: HTTPConnection, code: str) -> Room[Table]:
    return await context_of(caller).find(caller, code, TABLE)


async def change_table(
    caller: HTTPConnection, code: str, edit: Callable[[Table, str | None], Table]
) -> Response:
    """Stores `edit(table, the caller's key)`, and then replies with what the caller sees."""
    room, key = await find_table(caller, code), key_of(caller)
    await room.change(lambda table: edit(table, key))
    return reply(state_json(room, key, time.time()))
