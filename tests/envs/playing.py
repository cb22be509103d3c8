"""What the tests of the environments share."""

from random import Random

import numpy as np
import pytest

from fishtable import new_game

SETTINGS = [
    ("sushi-go", 2, {"two_player_pudding_loss": True}),
    ("sushi-go", 3, {}),
    ("sushi-go", 4, {"passing": "both-ways"}),
    ("sushi-go", 5, {"second_place_after_tie": True, "passing": "both-ways"}),
    ("go-fish", 2, {}),
    ("go-fish", 4, {"refill": "on-turn", "hand_size": 1}),
    ("go-fish", 3, {"rules": "classic", "target": 4}),
    ("go-fish", 5, {"book": 2, "target": 12}),
    ("go-fish", 2, {"book": 2, "decks": 2, "hand_size": 20, "next_player": "asked"}),
    ("go-fish", 3, {"decks": 2, "hand_size": 25}),
    ("go-fish", 12, {"book": 2}),
]


def for_each(settings):
    names = [" ".join(map(str, [game, n, *options.values()])) for game, n, options in settings]
    return pytest.mark.parametrize(("name", "players", "options"), settings, ids=names)


def moments(name, players, options, seed=0):
    """One random game: before each move, and at its end."""
    game, random = new_game(name, players, seed=seed, **options), Random(seed)
    while not game.over:
        yield game
        seat = game.to_move[0]
        game.play(seat, random.choice(game.legal_moves(seat)))
    yield game


def any_action(observation, random):
    return int(random.choice(np.flatnonzero(observation["action_mask"])))


def assert_same(seen, expected):
    assert seen.keys() == expected.keys() == {"observation", "action_mask"}
    for key, array in expected.items():
        assert seen[key].dtype == array.dtype
        assert seen[key].tolist() == array.tolist()
