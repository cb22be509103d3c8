"""What is each Sushi Go card worth? Reads the records of an arena match between strong bots.

python benchmarks/card_worth.py --games 600
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

import fishtable
from fishtable.arena import play_match
from fishtable.games.sushi_go.cards import CARDS

NIGIRI = {"egg": 1, "salmon": 2, "squid": 3}


class QuickHard:
    """`hard` with a fiftieth of its search."""

    def __init__(self, seed: int) -> None:
        self.bot = fishtable.new_bot("sushi-go", "hard", seed=seed)
        self.bot.effort = 0.02

    def choose(self, view: fishtable.View) -> str:
        return self.bot.choose(view)


class Ledger:
    def __init__(self) -> None:
        self.played: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.offered_first: Counter[str] = Counter()
        self.taken_first: Counter[str] = Counter()
        self.pudding_spread = self.pudding_payoff = 0.0

    def add_game(self, record: dict) -> None:
        game = fishtable.replay(record)
        for seat in range(game.players):
            for finished in game.view(seat).rounds:
                deal, reveal = finished.events[:2]
                self.offered_first.update(set(deal.hand))
                self.taken_first.update(reveal.picks[seat])
                self.add_tableau(finished.tally, seat)
        end = game.view(None).to_dict()
        usual = sum(end["puddings"]) / game.players
        for count, points in zip(end["puddings"], end["pudding_points"], strict=True):
            self.pudding_spread += (count - usual) ** 2
            self.pudding_payoff += (count - usual) * points

    def add_tableau(self, tally, seat: int) -> None:
        """A wasabi is credited with what it adds, and a maki prize is shared out by rolls."""
        cards, points = tally.tableaus[seat], tally.points[seat]
        self.played.update(cards)
        for kind in ("tempura", "sashimi", "dumpling"):
            self.points[kind] += getattr(points, kind)
        self.points["wasabi"] += points.nigiri - sum(NIGIRI.get(card, 0) for card in cards)
        for card in cards:
            if card in NIGIRI:
                self.points[card] += NIGIRI[card]
            elif card.startswith("maki"):
                self.points[card] += points.maki * int(card[-1]) / tally.maki[seat]

    def cells(self, card: str) -> str:
        worth = self.points[card] / self.played[card]
        if card == "pudding":
            # Gains and losses cancel out, so this is the slope of points against puddings held.
            worth = self.pudding_payoff / self.pudding_spread
        return f"{worth:.1f} | {self.taken_first[card] / self.offered_first[card]:.0%}"


def ledger_of(players: int, arguments: argparse.Namespace) -> Ledger:
    ledger = Ledger()
    with tempfile.TemporaryDirectory() as folder:
        play_match(
            "sushi-go",
            [f"{__file__}:QuickHard"] * players,
            games=arguments.games,
            seed=arguments.seed,
            workers=arguments.workers,
            records=folder,
        )
        for path in sorted(Path(folder).glob("*.json")):
            ledger.add_game(json.loads(path.read_text(encoding="utf-8")))
    return ledger


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()

    ledgers = [ledger_of(players, arguments) for players in arguments.players]
    heads = [f"Points, {count} players | Taken first" for count in arguments.players]
    print(f"| Card | {' | '.join(heads)} |")
    print("| --- " * (1 + 2 * len(ledgers)) + "|")
    for card in CARDS:
        print(f"| `{card}` | {' | '.join(ledger.cells(card) for ledger in ledgers)} |")


if __name__ == "__main__":
    main()
