from collections import Counter

from scipy.stats import chisquare

import fishtable
from fishtable.games.chance import Rng
from fishtable.games.opening import table_game


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.bits(), rng.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_card_is_equally_likely_at_every_place_of_a_shuffle():
    decks = [fishtable.new_game("go-fish", 2, seed=seed).shuffles[0] for seed in range(1500)]
    for card in ("AC", "KS"):
        places = Counter(deck.index(card) for deck in decks)
        assert chisquare([places[place] for place in range(52)]).pvalue > 0.001


def test_a_table_game_has_no_seed_to_guess():
    first, second = (table_game("sushi-go", 2, {}) for _ in range(2))
    assert first.record()["seed"] is None
    assert first.shuffles != second.shuffles
