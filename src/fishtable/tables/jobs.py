"""What runs in the worker processes. They import this module and the games, and no server."""

import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import MutableSequence, Sequence
from dataclasses import asdict
from typing import Any

import orjson

from fishtable import coach
from fishtable.bots import table_bot
from fishtable.tables.encoding import Parcel

_progress: MutableSequence[float] = []


def begin(progress: MutableSequence[float], niceness: int) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def choose(game: str, level: str, view: Parcel) -> str:
    return table_bot(game, level).choose(view.unwrap())


def hint(view: Parcel, names: Sequence[str]) -> dict[str, str]:
    return asdict(coach.hint(view.unwrap(), names))


def sample(view: Parcel) -> dict[str, Any]:
    return view.unwrap().sample(secrets.randbits(53)).record()


def review(record: dict[str, Any], slot: int) -> bytes:
    def report(done: int, total: int) -> None:
        _progress[slot] = done / total

    return orjson.dumps(coach.review(record, progress=report).to_dict())


def _end_with_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
