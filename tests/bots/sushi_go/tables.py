"""Real games, stopped at a position that a test has chosen."""

import random
from collections import Counter

import fishtable
from fishtable.games.sushi_go.cards import COPIES

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve"]


def table(tableaus, hands, round=1, seed=0, **options):
    """Each seat has played these cards and holds this hand. Earlier rounds are played at random."""
    tableaus, hands = ([text.split() for text in part] for part in (tableaus, hands))
    players, turns = len(hands), len(tableaus[0])
    dealt = [
        [tableaus[(seat + turn) % players][turn] for turn in range(turns)]
        + hands[(seat + turns) % players]
        for seat in range(players)
    ]
    deal = [card for one_each in zip(*dealt, strict=True) for card in one_each]
    assert len(deal) == players * (12 - players)
    chance = random.Random(seed)
    rest = list((Counter(COPIES) - Counter(deal)).elements())
    chance.shuffle(rest)
    earlier = (round - 1) * len(deal)
    deck = rest[:earlier] + deal + rest[earlier:]
    game = fishtable.new_game("sushi-go", players, deck=deck, **options)
    while len(game.moves) < earlier:
        seat = game.to_move[0]
        game.play(seat, chance.choice(game.legal_moves(seat)))
    for turn in range(turns):
        for seat in range(players):
            game.play(seat, tableaus[seat][turn])
    return game


def close_finish(tableaus, hands, lead=0, puddings=0):
    """The same in round three of two players, which seat 0 began so far ahead."""
    for seed in range(5000):
        game = table(tableaus, hands, round=3, seed=seed)
        if game.scores[0] - game.scores[1] == lead:
            earlier = [finished.tally.puddings for finished in game.view(0).rounds]
            if sum(mine - theirs for mine, theirs in earlier) == puddings:
                return game
    raise AssertionError("No such game was found.")


def stopped_at(players, seed, round, hand_size, level="normal", **options):
    game = fishtable.new_game("sushi-go", players, seed=seed, **options)
    bot = fishtable.new_bot("sushi-go", level, seed=seed)
    while (game.view(0).round, game.view(0).hand_size) != (round, hand_size):
        for seat in range(players):
            game.play(seat, bot.choose(game.view(seat)))
    return game


def guessing_game():
    """Four cards from the end. Seat 0 wins one time in three, by mixing tempura and pudding."""
    return close_finish(
        [
            "wasabi dumpling dumpling dumpling maki3 tempura",
            "salmon tempura tempura tempura tempura pudding",
        ],
        ["tempura egg wasabi pudding", "dumpling maki2 maki2 pudding"],
        lead=2,
        puddings=-1,
    )
