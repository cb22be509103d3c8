"""The two levels that play as people do, from memory."""

from collections.abc import Sequence

from fishtable.bots.base import Bot
from fishtable.bots.go_fish.recall import Recall, parts_of
from fishtable.games.chance import Rng
from fishtable.games.go_fish.view import GoFishView

EASY_SPAN = 2
EASY_ATTENTION = 0.3
NORMAL_SPAN = 24


def any_of(moves: Sequence[str], rng: Rng) -> str:
    return moves[rng.below(len(moves))]


def asks_that_move_on(view: GoFishView) -> list[str]:
    """With no stock a miss changes nothing, so asks that are sure to miss could go on for ever.

    Some ask is always left: the rest of a rank that is held must then be in another hand.
    """
    if view.stock:
        return list(view.legal_moves)
    recall = Recall(view)
    return [move for move in view.legal_moves if not recall.has_none(*parts_of(move))]


class EasyBot(Bot):
    """Now and then it notices what was just asked for. Otherwise it asks for anything."""

    def decide(self, view: GoFishView) -> str:
        moves = asks_that_move_on(view)
        if self.rng.fraction() < EASY_ATTENTION:
            recall = Recall(view, EASY_SPAN)
            moves = [move for move in moves if recall.shown[parts_of(move)]] or moves
        return any_of(moves, self.rng)


class NormalBot(Bot):
    """Takes what it remembers seeing. Otherwise it asks where most cards might be the rank."""

    def decide(self, view: GoFishView) -> str:
        recall = Recall(view, NORMAL_SPAN)

        def promise(move: str) -> tuple[int, int, int]:
            target, rank = parts_of(move)
            unseen = view.hand_sizes[target]
            draws = recall.draws_since_asked(target, rank)
            might_be = unseen if draws is None else min(unseen, draws)
            return recall.shown[target, rank], might_be, recall.mine[rank]

        promises = {move: promise(move) for move in asks_that_move_on(view)}
        best = max(promises.values())
        return any_of([move for move in promises if promises[move] == best], self.rng)
