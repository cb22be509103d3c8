"""The running parts of one server, and the limits on opening and finding its rooms."""

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from fishtable.live import Kind, Room, Rooms
from fishtable.live.codes import read_code
from fishtable.live.kinds import State
from fishtable.live.refusals import NotFoundError
from fishtable.server.callers import address_of
from fishtable.server.limits import Limits
from fishtable.server.network import Network
from fishtable.server.settings import Settings
from fishtable.storage.store import Store
from fishtable.tables.attendant import Attendant
from fishtable.tables.coaching import Coaching
from fishtable.tables.presence import Presence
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
