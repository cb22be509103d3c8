"""How many tables one server holds: python -m benchmarks.load

Starts a real server on loopback and seats 500 four-seat tables of Sushi Go, with a socket for each
seat. Then it adds tables until fewer than 99% of moves are answered within 100 ms, each time
without and with fifty more tables against `hard`. Last, it kills the server and checks every seat.
"""

import argparse
import asyncio
import gc
import os
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.load.crowd import Crowd
from fishtable._build import why_interpreted
from fishtable.server.network import allow_many_sockets
from tests.servers import Server

LIMIT = 0.1
HARD_TABLES = 50


def sync_time(folder):
    times = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return statistics.median(times), percentile(times, 99)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, len(values) * share // 100)]


def megabytes(process):
    """Resident memory of the server and all its workers."""
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6


async def measure(crowd, against_hard, process, seconds):
    """Prints one row, and says whether the server kept up."""
    stop = asyncio.Event()
    bots = asyncio.create_task(against_hard.keep_playing(stop)) if against_hard else None
    start, busy = time.perf_counter(), sum(process.cpu_times()[:2])
    waits = await crowd.play(seconds)
    elapsed, busy = time.perf_counter() - start, sum(process.cpu_times()[:2]) - busy
    stop.set()
    slowest = percentile(waits, 99)
    print(
        f"{len(crowd.tables):6} {HARD_TABLES if bots else 0:7} {len(waits) / elapsed:8.0f}"
        f" {statistics.median(waits) * 1e3:7.1f} ms {slowest * 1e3:7.1f} ms"
        f" {megabytes(process):5.0f} MB {busy / elapsed:7.0%}"
        + (f" {statistics.median(await bots):10.1f} s" if bots else ""),
        flush=True,
    )
    return slowest <= LIMIT


async def drive(server, options):
    process = psutil.Process(server.process.pid)
    crowd, against_hard = Crowd(server.port), Crowd(server.port, bots="hard")
    most = {"alone": 0, f"beside {HARD_TABLES} tables against hard": 0}
    going = dict(zip(most, [None] if options.no_hard else [None, against_hard], strict=False))
    print("tables  + hard  moves/s     median        99%   memory  a core  hard's step")
    for size in range(options.tables, options.most + 1, options.step):
        await crowd.grow(size)
        gc.collect()
        for name, others in list(going.items()):
            if others:
                await others.grow(HARD_TABLES)
            if await measure(crowd, others, process, options.seconds):
                most[name] = size
            else:
                del going[name]
        if not going:
            break
    for name, size in list(most.items())[: 1 if options.no_hard else 2]:
        print(f"Most tables held, {name}: {size}{' or more' if name in going else ''}")

    server.kill()
    server.start()
    lost = sum(table.lost_moves(server.client) for table in crowd.tables)
    print(f"After SIGKILL, seats that lack an acknowledged move: {lost} of {4 * len(crowd.tables)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, help="to begin with")
    parser.add_argument("--step", type=int, default=250, help="tables added each time")
    parser.add_argument("--most", type=int, default=3000, help="stop at this many tables")
    parser.add_argument("--seconds", type=float, default=20, help="for each row")
    parser.add_argument("--no-hard", action="store_true", help="leave out the tables of bots")
    parser.add_argument("--db", help="a postgresql:// address, in place of a new SQLite file")
    options = parser.parse_args()
    try:
        from uvloop import run
    except ImportError:
        run = asyncio.run

    allow_many_sockets()
    gc.disable()  # the driver's pauses are not the server's
    # Not the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(prefix="load-", dir=Path.cwd()) as name:
        median, slowest = sync_time(Path(name))
        print(f"{os.cpu_count()} cores. {why_interpreted() or 'The rules are compiled.'}")
        print(f"Disk sync: median {median * 1e3:.2f} ms, 99% within {slowest * 1e3:.2f} ms")
        with Server(Path(name), db=options.db) as server:
            run(drive(server, options))


if __name__ == "__main__":
    main()
