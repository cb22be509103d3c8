"""Each move's chance of winning the game."""

from math import hypot
from statistics import fmean, stdev

from fishtable.bots.sushi_go.matrix import Matrix
from fishtable.bots.sushi_go_party.search import NO_REPLY, budget, playouts_for
from fishtable.coach.base import Estimate
from fishtable.games.sushi_go_party.view import PartyView

# A coach's unit of effort is worth two of the hard bot's searches.
SEARCHES = 2.0
MOST_BATCHES = 8
# Playouts only guess how the others play, so no number of them makes a gap certain.
MODEL_NOISE = 0.012
FEWEST_DEALS_FOR_A_MIX = 6
WIDEST_MATRIX = 64
SMALLEST_SHARE_OF_A_MIX = 0.1


def weigh(view: PartyView, seed: int, effort: float) -> dict[str, Estimate]:
    playouts = playouts_for(view, seed)
    moves = [view.rules.move_numbers[move] for move in view.legal_moves]
    count = budget(view, SEARCHES * effort)
    deals = max(int(count / len(moves)), 2)
    batch_count = min(deals, MOST_BATCHES)
    batches = [
        playouts.try_moves(moves, deals // batch_count, NO_REPLY) for _ in range(batch_count)
    ]
    chances = [[batch[index][0] for batch in batches] for index in range(len(moves))]
    best = max(chances, key=fmean)
    mixed = _best_mix(view, seed, moves, count / 2)
    return {
        move: Estimate(fmean(own), _noise(own, best, deals), index in mixed)
        for index, (move, own) in enumerate(zip(view.legal_moves, chances, strict=True))
    }


def _noise(own: list[float], best: list[float], deals: int) -> float:
    """Moves meet the same deals, so most of the luck cancels out of their gap."""
    gaps = [theirs - mine for mine, theirs in zip(own, best, strict=True)]
    unseen_swing = 0.5 / deals  # what one more deal could show, however alike these were
    return hypot(stdev(gaps) / len(gaps) ** 0.5, unseen_swing, MODEL_NOISE)


def _best_mix(view: PartyView, seed: int, moves: list[int], count: float) -> set[int]:
    """Two players who know each other's hands must guess each other's pick, as in a matrix game."""
    assert view.prompt is not None
    if view.players != 2 or view.prompt.type != "pick" or None in view.known_hands:
        return set()
    replies = playouts_for(view, seed).replies()
    deals = int(count / len(moves) / len(replies))
    if deals < FEWEST_DEALS_FOR_A_MIX or max(len(moves), len(replies)) > WIDEST_MATRIX:
        return set()
    columns = [playouts_for(view, seed).try_moves(moves, deals, reply) for reply in replies]
    payoffs = [[column[index][0] for column in columns] for index in range(len(moves))]
    value, mix, _ = Matrix().solve_lists(payoffs)
    # Against best play a lost game makes every move alike, which excuses none of them.
    if value < MODEL_NOISE:
        return set()
    return {index for index, share in enumerate(mix) if share >= SMALLEST_SHARE_OF_A_MIX}
