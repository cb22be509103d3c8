"""Watches over a worker process, and turns its hangs and crashes into forfeits.

It is a plain subprocess, because a Dask worker may not start a `multiprocessing` one.
"""

import contextlib
import mmap
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from fishtable.arena.match import NOBODY, Match, Outcome, forfeited, too_slow
from fishtable.arena.worker import PULSE
from fishtable.errors import OptionError

# Importing a deep-learning library takes far longer than a move.
SECONDS_TO_LOAD = 120.0
START = """import sys
sys.path[:] = sys.argv[2:]
from fishtable.arena.worker import main
main(sys.argv[1])"""
# There is a worker for each core already.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
GONE = object()


class FoulError(Exception):
    def __init__(self, entrant: int, why: str) -> None:
        self.entrant, self.why = entrant, why


class Referee:
    """One thread at a time may `play`; any thread may `close`."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._lock = threading.Lock()
        self._closed = False

    def play(self, match: Match, numbers: range) -> list[Outcome]:
        outcomes: list[Outcome] = []
        while len(outcomes) < len(numbers):
            worker = self._running_worker()
            try:
                worker.begin(match, numbers[len(outcomes) :])
            except FoulError as foul:
                self._end_worker()
                name = match.entrants[foul.entrant].name
                raise OptionError(f"Cannot load {name}: it {foul.why}.") from None
            try:
                while len(outcomes) < len(numbers):
                    outcomes.append(worker.reply(match.seconds_a_move, too_slow(match)))
            except FoulError as foul:
                self._end_worker()
                outcomes.append(forfeited(match, numbers[len(outcomes)], foul.entrant, foul.why))
        return outcomes

    def close(self) -> None:
        self._closed = True
        self._end_worker()

    def _running_worker(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise InterruptedError("The match was stopped.")
            self._worker = self._worker or _Worker()
            return self._worker

    def _end_worker(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.end()
            self._worker = None


class _Worker:
    def __init__(self) -> None:
        handle, self.pulse_file = tempfile.mkstemp(prefix="fishtable-arena-")
        os.write(handle, PULSE.pack(0, NOBODY))
        self.pulse = mmap.mmap(handle, PULSE.size)
        os.close(handle)
        self.process = subprocess.Popen(
            [sys.executable, "-c", START, self.pulse_file, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A fixed hash seed, so that a bot that walks over a set plays alike in every worker.
            env={**ONE_THREAD, **os.environ, "PYTHONHASHSEED": "0"},
        )
        self.replies: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True).start()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe, contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                self.replies.put(pickle.load(pipe))
        self.replies.put(GONE)

    def begin(self, match: Match, numbers: range) -> None:
        assert self.process.stdin
        pickle.dump((match, numbers), self.process.stdin)
        self.process.stdin.flush()
        refusal = self.reply(SECONDS_TO_LOAD, f"did not start within {SECONDS_TO_LOAD:g} s")
        self._forget_pulse_file()
        if refusal:
            raise refusal

    def reply(self, seconds: float, why_too_slow: str) -> Any:
        last_beat, since = -1, time.monotonic()
        while True:
            try:
                reply = self.replies.get(timeout=0.05)
            except Empty:
                beat, entrant = PULSE.unpack(self.pulse)
                if beat != last_beat:
                    last_beat, since = beat, time.monotonic()
                elif entrant != NOBODY and time.monotonic() - since > seconds:
                    raise FoulError(entrant, why_too_slow) from None
                continue
            if reply is not GONE:
                return reply
            _, entrant = PULSE.unpack(self.pulse)
            if entrant == NOBODY:
                raise ChildProcessError("An arena worker ended while no bot was thinking.")
            raise FoulError(entrant, f"ended its process, with exit code {self.process.wait()}")

    def end(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self.pulse.close()
        self._forget_pulse_file()

    def _forget_pulse_file(self) -> None:
        with contextlib.suppress(OSError):  # Windows refuses while it is mapped
            Path(self.pulse_file).unlink()
