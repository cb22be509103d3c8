"""The process in which bots run, so that one that hangs or crashes can be ended."""

import mmap
import os
import pickle
import signal
import struct
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO

from fishtable.arena.match import NOBODY, Match, play_game
from fishtable.errors import OptionError

PULSE = struct.Struct("qq")
"""In a file that both processes map: a count of changes, and the entrant who is thinking."""


def main(pulse_file: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    orders, replies = _take_pipes()
    jobs: SimpleQueue[tuple[Match, range]] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(orders, jobs), daemon=True).start()
    with Path(pulse_file).open("r+b") as file:
        pulse = mmap.mmap(file.fileno(), PULSE.size)

    def now_thinking(entrant: int) -> None:
        PULSE.pack_into(pulse, 0, PULSE.unpack(pulse)[0] + 1, entrant)

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    loaded = None
    while True:
        match, numbers = jobs.get()
        try:
            if match != loaded:
                for index, entrant in enumerate(match.entrants):
                    now_thinking(index)
                    entrant.checked_player(match.rules.name, 0)
                now_thinking(NOBODY)
                loaded = match
        except OptionError as error:
            reply(error)
            continue
        reply(None)
        for number in numbers:
            reply(play_game(match, number, now_thinking))


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keeps the pipes for ourselves: a bot's `print` goes to standard error."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return orders, replies


def _read_jobs(orders: BinaryIO, jobs: "SimpleQueue[tuple[Match, range]]") -> None:
    try:
        while True:
            jobs.put(pickle.load(orders))
    finally:
        os._exit(0)  # the arena has gone, perhaps in the middle of a bot's endless loop
