"""Processes to think in, since a search holds the interpreter and would stall every table."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from fishtable.tables import jobs

Result = TypeVar("Result")

# One core is left to the tables.
CORES = min(max(1, (os.cpu_count() or 1) - 1), 8)
REVIEW_SLOTS = 64


class Lane:
    """Workers that start when they are first needed."""

    def __init__(self, size: int, niceness: int, slots: int = 0) -> None:
        self._size = size
        self._niceness = niceness
        self._context = multiprocessing.get_context("spawn")
        self._pool: ProcessPoolExecutor | None = None
        self.progress: Any = self._context.RawArray("d", slots) if slots else []
        """Shared memory, where a job says how far it has got."""

    async def run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        try:
            return await self._run(job, *arguments)
        except BrokenProcessPool:  # a worker was killed, perhaps for lack of memory
            return await self._run(job, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    async def _run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._size, self._context, jobs.begin, (self.progress, self._niceness)
        )
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


class Workers:
    """Three lanes, so that a quick bot never queues behind a search, nor either behind a review."""

    def __init__(self, cores: int = CORES) -> None:
        self.quick = Lane(1, niceness=0)
        self.search = Lane(cores, niceness=15)
        self.review = Lane(max(1, cores // 2), niceness=15, slots=REVIEW_SLOTS)

    def for_level(self, level: str) -> Lane:
        return self.search if level == "hard" else self.quick

    def close(self) -> None:
        for lane in (self.quick, self.search, self.review):
            lane.close()
        for worker in multiprocessing.active_children():
            worker.terminate()  # nothing that they hold is worth waiting for
