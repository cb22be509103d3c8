"""The Sushi Go coach."""

from collections.abc import Sequence
from math import exp

from fishtable.bots.sushi_go.normal import Glance
from fishtable.coach.base import Coach, Estimate
from fishtable.games.sushi_go.tally import gains
from fishtable.games.sushi_go.view import SushiGoView


class SushiGoCoach(Coach):
    def weigh(self, view: SushiGoView, seed: int, effort: float) -> dict[str, Estimate]:
        assert view.seat is not None
        glance = Glance(view)
        totals = [sum(pair) for pair in zip(view.scores, view.tally.totals, strict=True)]
        rivals = sum(exp((total - totals[view.seat]) / 6) for total in totals) - 1
        return {
            move: Estimate(1 / (1 + rivals * exp((3 - glance.worth(move)) / 12)), 0.02)
            for move in view.legal_moves
        }

    def explain(self, view: SushiGoView, move: str, names: Sequence[str]) -> str:
        assert view.seat is not None
        card = move.split("+")[0]
        points = gains(view.tableaus[view.seat], (card,))[card]
        return f"The {card} adds {points} to your score now."

    def describe(self, view: SushiGoView, move: str, names: Sequence[str]) -> str:
        return "Take the " + " and the ".join(move.split("+"))


COACH = SushiGoCoach()
