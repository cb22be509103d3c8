"""Random play for tests, and the set-ups that each game asks to be tested on."""

import random
from importlib import import_module

import fishtable
from fishtable.games.catalog import NAMES


def setups_of(name):
    """A game's `setups.py` lists `SETUPS`, and has `check_cards(game)` to count its cards."""
    return import_module(f"tests.games.{name.replace('-', '_')}.setups")


def every_setup():
    return [(name, *setup) for name in NAMES for setup in setups_of(name).SETUPS]


def positions(game, seed):
    """Plays at random, in any order of seats. Yields before each move, and at the end."""
    chance = random.Random(seed)
    for _ in range(100_000):
        yield game
        if game.over:
            return
        seat = chance.choice(game.to_move)
        game.play(seat, chance.choice(game.legal_moves(seat)))
    raise AssertionError("The game does not end.")


def played(name, players, seed, moves=None, **options):
    game = fishtable.new_game(name, players, seed=seed, **options)
    for count, _ in enumerate(positions(game, seed)):
        if count == moves:
            break
    return game


def all_views(game):
    return [game.view(seat) for seat in (*range(game.players), None)]
