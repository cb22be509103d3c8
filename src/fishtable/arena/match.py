"""A match, and one game of it. A game depends only on the match and its own number."""

import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fishtable.arena.entrants import Entrant, what_it_raised
from fishtable.errors import IllegalMoveError, quote
from fishtable.games.chance import Rng
from fishtable.games.game import restore
from fishtable.games.rules import Rules

NOBODY = -1


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    seconds_a_move: float
    keep_records: bool

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat. Each deal is played once from every rotation."""
        players = self.rules.players
        return [(seat - number) % players for seat in range(players)]

    def deal_seed(self, number: int) -> int:
        return Rng(self.seed, number // self.rules.players).bits() >> 11


@dataclass
class Clock:
    """One bot's thinking time, in seconds by the wall and of the processor."""

    moves: int = 0
    wall: float = 0.0
    cpu: float = 0.0
    slowest_cpu: float = 0.0

    def add(self, other: "Clock") -> None:
        self.moves += other.moves
        self.wall += other.wall
        self.cpu += other.cpu
        self.slowest_cpu = max(self.slowest_cpu, other.slowest_cpu)


@dataclass(frozen=True)
class Outcome:
    """Lists are by entrant, not by seat."""

    number: int
    winners: list[int]
    scores: list[int] | None = None
    """None when the game was forfeited."""
    clocks: list[Clock] = field(default_factory=list)
    forfeit: tuple[int, str] | None = None
    record: dict[str, Any] | None = None


def forfeited(
    match: Match, number: int, entrant: int, why: str, record: dict[str, Any] | None = None
) -> Outcome:
    """The others share the win."""
    others = [other for other in range(match.rules.players) if other != entrant]
    return Outcome(number, others, forfeit=(entrant, why), record=record)


def play_game(match: Match, number: int, now_thinking: Callable[[int], None]) -> Outcome:
    """`now_thinking` hears which entrant's code is about to run, so a hang has a culprit."""
    seating = match.seating(number)
    game = restore(match.rules, match.deal_seed(number))
    clocks = [Clock() for _ in seating]
    seeds = Rng(match.seed, -2 - number)
    _seed_global_generators(seeds.below(2**31 - 1))

    def record() -> dict[str, Any] | None:
        names = [match.entrants[entrant].name for entrant in seating]
        return {**game.record(), "names": names} if match.keep_records else None

    players = {}
    while not game.over:
        seat = game.to_move[0]
        entrant = seating[seat]
        move = game.forced_move(seat)
        if move is None:
            view = game.view(seat)
            now_thinking(entrant)
            try:
                if seat not in players:
                    seed = seeds.below(2**31 - 1)
                    players[seat] = match.entrants[entrant].new_player(game.name, seed)
                wall, cpu = time.perf_counter(), time.process_time()
                move = players[seat].choose(view)
                wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            except BaseException as error:  # a bot's sys.exit() loses one game, no more
                return forfeited(match, number, entrant, what_it_raised(error), record())
            finally:
                now_thinking(NOBODY)
            if wall > match.seconds_a_move:
                return forfeited(match, number, entrant, too_slow(match), record())
            clocks[entrant].add(Clock(1, wall, cpu, cpu))
        try:
            game.play(seat, move)
        except IllegalMoveError as error:
            why = f"played the illegal move {quote(move)} ({str(error).rstrip('.')})"
            return forfeited(match, number, entrant, why, record())
    scores = [game.scores[seating.index(entrant)] for entrant in range(game.players)]
    return Outcome(number, [seating[seat] for seat in game.winners], scores, clocks, None, record())


def too_slow(match: Match) -> str:
    return f"took more than {match.seconds_a_move:g} s over a move"


def _seed_global_generators(seed: int) -> None:
    """Most first bots call `random.choice`. This runs in the worker's process, not the caller's."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
