"""Each move's chance of winning the game."""

from dataclasses import replace
from math import exp, fsum, log

from fishtable.bots.sushi_go import endgame, fitted
from fishtable.bots.sushi_go.search import Candidate, Search
from fishtable.coach.base import Estimate
from fishtable.games.chance import Rng
from fishtable.games.sushi_go.cards import HAND_SIZES, ROUNDS
from fishtable.games.sushi_go.view import SushiGoView

PLAYOUT_STEPS = 50_000
SOLVER_STEPS = 100_000
# With more cards, perfect play is too far from anyone's to say what a move costs.
EXACT_UP_TO = 5
FEWEST_DEALS = 3
# Playouts only guess how the others play, so no number of them makes a gap certain.
MODEL_NOISE = 0.01


def between_experts(view: SushiGoView, seed: int, effort: float) -> dict[str, Estimate]:
    """The chances if everyone plays well from here on."""
    search = Search(view, Rng(seed))
    solved = endgame.solve(search, SOLVER_STEPS * effort)
    exact = solved.chances() if solved else {}
    if solved and view.hand_size <= EXACT_UP_TO:
        estimates = {move: Estimate(chance) for move, chance in exact.items()}
    else:
        estimates = _estimates(search.race(PLAYOUT_STEPS * effort, FEWEST_DEALS))
    # In a lost game every move is in a best mix, though some give a slip more room than others.
    if solved and solved.value > endgame.HOPELESS:
        for move, chance in exact.items():
            estimates[move] = replace(estimates[move], in_best_mix=chance == solved.value)
    return {move: estimates[stand_in] for move, stand_in in search.stand_ins.items()}


def for_people(view: SushiGoView, estimates: dict[str, Estimate]) -> dict[str, Estimate]:
    """People slip, so their leads are less safe. The moves keep their order."""
    weights = fitted.read("doubt")[doubt_name(view)]

    def softened(estimate: Estimate) -> Estimate:
        chance = soften(estimate.chance, view.players, share_to_play(view), *weights)
        return replace(estimate, chance=chance)

    return {move: softened(estimate) for move, estimate in estimates.items()}


def doubt_name(view: SushiGoView) -> str:
    return f"{2 if view.players == 2 else '3 to 5'} players, round {view.round}"


def share_to_play(view: SushiGoView) -> float:
    """How much of the round's choosing comes after this pick; in earlier rounds, all of it."""
    if view.round < ROUNDS:
        return 1.0
    return max(view.hand_size - 2, 0) / (HAND_SIZES[view.players] - 2)


def soften(
    chance: float, players: int, to_play: float, flatten: float, upset: float, lift: float
) -> float:
    """Flattens the odds towards even, and leaves room for an upset. Both fade as the game ends.

    The lift is for the rivals' slips at this very pick: only the mover's own is counted already.
    """
    if 0 < chance < 1:
        even = -log(players - 1)
        odds = even + (log(chance / (1 - chance)) - even) * (1 - flatten * to_play) + lift
        chance = 1 / (1 + exp(-odds))
    return chance + upset * to_play * (1 / players - chance)


def _estimates(ranked: dict[str, Candidate]) -> dict[str, Estimate]:
    """Compares each move with the leader in the deals that both met, where luck cancels out."""
    leader = next(iter(ranked.values())).chances
    level = fsum(leader) / len(leader)
    estimates = {}
    for move, candidate in ranked.items():
        gaps = [own - best for own, best in zip(candidate.chances, leader, strict=False)]
        gap = fsum(gaps) / len(gaps)
        # The extra quarter allows for a swing that so few deals happened not to show.
        variance = (fsum((each - gap) ** 2 for each in gaps) + 0.25) / (len(gaps) - 1)
        noise = (variance / len(gaps) + MODEL_NOISE**2) ** 0.5
        # A move that was dropped early may have been lucky; it never overtakes the leader.
        estimates[move] = Estimate(max(0.0, level + min(gap, 0.0)), noise)
    return estimates
