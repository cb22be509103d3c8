"""Games of Go Fish for the tests of its bots and its coach."""

import random
from collections import Counter

import fishtable
from fishtable.games.go_fish.cards import CARDS


def dealt(*hands, stock="", **options):
    """A game with these ranks in the hands, such as "K K 2", and these on top of the stock."""
    left = list(CARDS)

    def card(rank):
        return left.pop(next(place for place, card in enumerate(left) if card[:-1] == rank))

    rows = list(zip(*(hand.split() for hand in hands), strict=True))
    top = [card(rank) for row in [*rows, stock.split()] for rank in row]
    return fishtable.new_game(
        "go-fish", len(hands), deck=top + left, hand_size=len(rows), **options
    )


def after(game, *moves):
    for move in moves:
        game.play(game.to_move[0], move)
    return game


def movers_view(game):
    return game.view(game.to_move[0])


def ranks_held(game):
    return [Counter(card[:-1] for card in game.view(seat).hand) for seat in range(game.players)]


def positions(players, options, seed):
    """Yields before each move of a game in which half the asks are careless, as a child's are."""
    game = fishtable.new_game("go-fish", players, seed=seed, **options)
    bot, chance = fishtable.new_bot("go-fish", "normal", seed=seed), random.Random(seed)
    while not game.over:
        yield game
        view = movers_view(game)
        after(game, bot.choose(view) if chance.random() < 0.5 else chance.choice(view.legal_moves))
