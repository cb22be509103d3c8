"""Each level against the one below it, and `hard` against the game's yardstick.

One bot plays copies of its opponent, with seats rotated on the same deals. Prints Markdown rows.

    python benchmarks/strength.py sushi-go --games 1000
    python benchmarks/strength.py go-fish --players 4 --pair hard:yardstick -o book=2
"""

import argparse
from pathlib import Path

from fishtable.arena import play_match
from fishtable.cli.arguments import house_rules

YARDSTICKS = {"sushi-go": "Greedy", "go-fish": "Memory"}
LADDER = ["easy:random", "normal:easy", "hard:normal"]
# Kept for measuring: tune on any other seed.
SEED = 20_261_225


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--pair", nargs="+", metavar="BOT:OPPONENT")
    parser.add_argument("--option", "-o", action="append", metavar="NAME=VALUE")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()

    yardstick = YARDSTICKS.get(arguments.game)
    print("| Bot | Against | Players | Games | Wins | 95% interval | ms a move | Slowest |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    for pair in arguments.pair or LADDER + ["hard:yardstick"] * bool(yardstick):
        bot, opponent = pair.split(":")
        entrant = opponent
        if opponent == "yardstick":
            entrant = f"{Path(__file__).with_name('yardsticks.py')}:{yardstick}"
            opponent = yardstick.lower()
        for players in arguments.players:
            result = play_match(
                arguments.game,
                [bot, *[entrant] * (players - 1)],
                games=arguments.games,
                seed=arguments.seed,
                options=house_rules(arguments.option),
                workers=arguments.workers,
                seconds_a_move=120,
            ).to_dict()
            for row in result["bots"]:
                if row["forfeits"]:
                    raise SystemExit(f"{row['bot']} forfeited. {row['first_forfeits'][0]}")
            row = result["bots"][0]
            low, high = row["interval"]
            times = row["time"]
            print(
                f"| `{bot}` | `{opponent}` | {players} | {result['games']:,} "
                f"| {row['win_share']:.1%} | {low:.1%} to {high:.1%} "
                f"| {times['cpu_ms_per_move']:.1f} | {times['slowest_cpu_ms']:.0f} ms |",
                flush=True,
            )
            if result["interrupted"]:
                return


if __name__ == "__main__":
    main()
