"""A second solver, with no memory and no pruning: real games, every move, and SciPy."""

import numpy as np
from scipy.optimize import linprog
from scipy.special import expit

from fishtable.bots.sushi_go import fitted


def linear_program(payoffs):
    """The most that the row player can make sure of."""
    rows, columns = np.shape(payoffs)
    return -linprog(
        [0] * rows + [-1],
        A_ub=np.c_[-np.transpose(payoffs), np.ones(columns)],
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
    ).fun


def largest_share(payoffs, row):
    """How often a best mixed strategy can play this row, at the most."""
    rows, columns = np.shape(payoffs)
    return -linprog(
        -np.eye(rows)[row],
        A_ub=-np.transpose(payoffs),
        b_ub=np.full(columns, 1e-10 - linear_program(payoffs)),
        A_eq=[[1] * rows],
        b_eq=[1],
    ).fun


def payoffs_of(game, seat):
    last = len(game.moves) % 20 == 18
    payoffs = []
    for move in game.legal_moves(seat):
        payoffs.append([])
        for reply in game.legal_moves(1 - seat):
            after = game.copy()
            after.play(seat, move)
            after.play(1 - seat, reply)
            payoffs[-1].append(outlook(after, seat) if last else value_of(after, seat))
    return np.array(payoffs)


def value_of(game, seat):
    payoffs = payoffs_of(game, seat)
    floor, ceiling = payoffs.min(axis=1).max(), payoffs.max(axis=0).min()
    return floor if floor == ceiling else linear_program(payoffs)


def outlook(game, seat):
    if game.over:
        return (seat in game.winners) / len(game.winners)
    puddings = [sum(move.count("pudding") for by, move in game.moves if by == s) for s in (0, 1)]
    point, *gaps = np.reshape(fitted.read("outlook")[fitted.outlook_name(game.rules)], (2, 55))[
        len(game.moves) // 20 - 1
    ]
    to_come = 0 if sum(puddings) >= 8 else 1 if sum(puddings) >= 5 else 2
    worth = np.reshape(gaps, (3, 2, 9))[to_come].sum(axis=0)
    gap = np.clip(puddings[seat] - puddings[1 - seat], -4, 4)
    lead = game.scores[seat] - game.scores[1 - seat] + worth[4 + gap] - worth[4 - gap]
    return expit(point * lead)
