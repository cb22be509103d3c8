"""Random games a second on one core, beside OpenSpiel's `go_fish` in the same run.

The contenders take turns, five times each, and the median is reported. Time is the processor's.
"""

import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import pyspiel

import fishtable
from fishtable._build import why_interpreted

REPEATS = 5


def their_loop(players: int, games: int) -> None:
    game = pyspiel.load_game("go_fish", {"players": players})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(players)]
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)


def their_steps(players: int, games: int) -> None:
    game = pyspiel.load_game("go_fish", {"players": players})
    choose = random.Random(0).choice
    for _ in range(games):
        state = game.new_initial_state()
        # At a chance node this draws evenly among ranks, which is cheaper than their real odds.
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


def our_loop(name: str, players: int, games: int, **options: object) -> None:
    fishtable.simulate(name, players, games=games, seed=0, **options)


def our_steps(players: int, games: int) -> None:
    choose = random.Random(0).choice
    for seed in range(games):
        game = fishtable.new_game("go-fish", players, seed=seed)
        while not game.over:
            seat = game.to_move[0]
            game.play(seat, choose(game.legal_moves(seat)))


def games_a_second(contenders: dict[str, tuple[Callable[[int], None], int]]) -> dict[str, float]:
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(REPEATS):
        for name, (play, games) in contenders.items():
            start = time.process_time()
            play(games)
            rates[name].append(games / (time.process_time() - start))
    return {name: statistics.median(each) for name, each in rates.items()}


def memory_beyond_result(games: int) -> int:
    tracemalloc.start()
    result = fishtable.simulate("sushi-go", 4, games=games, seed=0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak - result.scores.nbytes


def main() -> None:
    if reason := why_interpreted():
        raise SystemExit(reason)
    print("| Ours | Players | Games a second | Beside | Games a second | Ratio |")
    print("| --- | --- | --- | --- | --- | --- |")
    for players in (2, 4):
        contenders = {
            "OpenSpiel's C++ loop": (partial(their_loop, players), 5_000),
            "OpenSpiel stepped from Python": (partial(their_steps, players), 1_500),
            "`simulate`, Go Fish": (partial(our_loop, "go-fish", players), 50_000),
            "`simulate`, Sushi Go": (partial(our_loop, "sushi-go", players), 50_000),
            "Go Fish stepped from Python": (partial(our_steps, players), 3_000),
            "`simulate`, Party": (
                partial(our_loop, "sushi-go-party", players, menu="sushi-go"),
                25_000,
            ),
        }
        pairs = [
            ("`simulate`, Go Fish", "OpenSpiel's C++ loop"),
            ("`simulate`, Sushi Go", "OpenSpiel's C++ loop"),
            ("Go Fish stepped from Python", "OpenSpiel stepped from Python"),
            ("`simulate`, Party", "`simulate`, Sushi Go"),
        ]
        rates = games_a_second(contenders)
        for ours, theirs in pairs:
            print(
                f"| {ours} | {players} | {rates[ours]:,.0f} | {theirs} | {rates[theirs]:,.0f} "
                f"| {rates[ours] / rates[theirs]:.2f} |"
            )
    print()
    for games in (1_000, 1_000_000):
        print(f"Memory beyond the result, {games:,} games: {memory_beyond_result(games):,} bytes")


if __name__ == "__main__":
    main()
