"""The one writer. Whatever arrives during a commit shares the next one, and its disk sync."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from fishtable.storage.store import Row, Store

# Under load, fewer and fuller commits leave more of the processor to the tables.
SECONDS_BETWEEN_COMMITS = 0.008


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    def write(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is on disk; False if its version was taken."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, outcome))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return outcome

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            next_commit = loop.time() + SECONDS_BETWEEN_COMMITS
            rows = [row for row, _ in batch]
            try:
                stored = await loop.run_in_executor(self._thread, self._store.write, rows)
            except Exception as error:
                for _, outcome in batch:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
            else:
                for (_, outcome), success in zip(batch, stored, strict=True):
                    if not outcome.cancelled():
                        outcome.set_result(success)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(next_commit - loop.time())
        self._task = None
