"""The Sushi Go Party coach."""

from collections.abc import Sequence
from math import exp

from fishtable.coach.base import Coach, Estimate
from fishtable.coach.sushi_go_party import words
from fishtable.games.sushi_go_party.view import PartyView


class PartyCoach(Coach):
    def weigh(self, view: PartyView, seed: int, effort: float) -> dict[str, Estimate]:
        assert view.seat is not None
        gains = view.gains
        totals = [sum(pair) for pair in zip(view.scores, view.tally.totals, strict=True)]
        rivals = sum(exp((total - totals[view.seat]) / 8) for total in totals) - 1
        return {
            move: Estimate(1 / (1 + rivals * exp((2 - gains.get(move, 0)) / 12)), 0.05)
            for move in view.legal_moves
        }

    def explain(self, view: PartyView, move: str, names: Sequence[str]) -> str:
        points = view.gains.get(move.partition("+")[0], 0)
        return f"Rolls and desserts aside, it changes your score by {points} now."

    def describe(self, view: PartyView, move: str, names: Sequence[str]) -> str:
        return words.describe(view, move, names)


COACH = PartyCoach()
