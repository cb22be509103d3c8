"""The Go Fish coach."""

from collections.abc import Sequence
from math import exp

from fishtable.bots.go_fish.recall import Recall, parts_of
from fishtable.coach.base import Coach, Estimate
from fishtable.coach.go_fish.reasons import reason_for
from fishtable.games.go_fish.cards import plural
from fishtable.games.go_fish.view import GoFishView


class GoFishCoach(Coach):
    def weigh(self, view: GoFishView, seed: int, effort: float) -> dict[str, Estimate]:
        recall = Recall(view)
        seat = view.to_move[0]
        rivals = sum(exp(0.6 * min(50, score - view.scores[seat])) for score in view.scores) - 1

        def estimate(move: str) -> Estimate:
            ask = parts_of(move)
            gain = 0.2 * recall.shown[ask] - 0.1 * recall.has_none(*ask)
            return Estimate(exp(gain) / (exp(gain) + rivals), 0.02)

        return {move: estimate(move) for move in view.legal_moves}

    def explain(self, view: GoFishView, move: str, names: Sequence[str]) -> str:
        return reason_for(view, move, names)

    def describe(self, view: GoFishView, move: str, names: Sequence[str]) -> str:
        target, rank = parts_of(move)
        return f"Ask {names[target]} for {plural(rank)}"


COACH = GoFishCoach()

__all__ = ["COACH"]
