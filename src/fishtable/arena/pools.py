"""Where the games are played: this machine's cores, or a Dask cluster."""

import os
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import Protocol

from fishtable.arena.match import Match, Outcome
from fishtable.arena.referee import Referee
from fishtable.errors import OptionError
from fishtable.extras import from_extra

Pending = Callable[[], list[Outcome]]


class Pool(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, match: Match, numbers: range) -> Pending: ...

    def close(self) -> None: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Referees:
    """Lends each thread a referee, whose worker lives on from one batch to the next."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[Referee] = SimpleQueue()
        self._all: list[Referee] = []
        self._closed = False

    def play(self, match: Match, numbers: range) -> list[Outcome]:
        try:
            referee = self._idle.get_nowait()
        except Empty:
            referee = Referee()
            self._all.append(referee)
        if self._closed:
            referee.close()
        try:
            return referee.play(match, numbers)
        finally:
            self._idle.put(referee)

    def close(self) -> None:
        self._closed = True
        for referee in self._all:
            referee.close()


class LocalPool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._threads = ThreadPoolExecutor(size)
        self._referees = Referees()

    def submit(self, match: Match, numbers: range) -> Pending:
        return self._threads.submit(self._referees.play, match, numbers).result

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._referees.close()


class DaskPool:
    def __init__(self, address: str) -> None:
        with from_extra("dask", "A cluster"):
            from distributed import Client
        try:
            self._client = Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError):
            raise OptionError(
                f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
            ) from None
        try:
            self._client.wait_for_workers(1, timeout=30)
        except TimeoutError:
            self._client.close()
            raise OptionError(
                f"The scheduler has no workers. Start one with `dask worker {address}`."
            ) from None
        self._key = uuid.uuid4().hex
        self.size: int = sum(self._client.nthreads().values())

    def submit(self, match: Match, numbers: range) -> Pending:
        future = self._client.submit(_play_on_worker, self._key, match, numbers, pure=False)
        pending: Pending = future.result
        return pending

    def close(self) -> None:
        self._client.run(_leave_worker, self._key, on_error="ignore")
        self._client.close()


_referees_by_match: dict[str, Referees] = {}


def _play_on_worker(key: str, match: Match, numbers: range) -> list[Outcome]:
    return _referees_by_match.setdefault(key, Referees()).play(match, numbers)


def _leave_worker(key: str) -> None:
    # The closed entry stays, so that a batch that was already on its way starts no process.
    _referees_by_match.setdefault(key, Referees()).close()
