from collections import Counter
from random import Random

from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.menus import random_menu

SETUPS = [
    (2, {}),
    (3, {"menu": "sushi-go"}),
    (2, {"menu": "party-sampler"}),
    (4, {"menu": "master-menu"}),
    (3, {"menu": "points-platter"}),
    (3, {"menu": "cutthroat-combo"}),
    (8, {"menu": "big-banquet"}),
    (2, {"menu": "dinner-for-two"}),
    *((players, {"menu": random_menu(players, Random(players))}) for players in (2, 3, 6)),
]


def check_cards(game):
    """Hands, tables, discards, kept desserts and the deck are this round's share of the box."""
    table = game.view(None)
    dessert = table.menu[-1]
    piles = [game.view(seat).hand for seat in range(game.players)]
    piles += [*table.tally.printed, table.discards]
    for finished in table.rounds[: table.round - 1]:
        for cards, printed in zip(finished.tally.tableaus, finished.tally.printed, strict=True):
            pairs = zip(cards, printed, strict=True)
            piles.append([real for card, real in pairs if KIND_OF.get(card) == dessert])
    # Each shuffle is a deal or follows a menu, so the undealt cards end the latest one.
    latest = game.shuffles[-1]
    piles.append(latest[len(latest) - table.deck :])
    found = Counter(card for pile in piles for card in pile)
    box = Counter({card: n for kind in table.menu for card, n in KINDS[kind].faces.items()})
    added = sum(((5, 3, 2) if game.players <= 5 else (7, 5, 3))[: table.round])
    assert found <= box
    assert [KIND_OF[card] for card in (box - found).elements()] == [dessert] * (15 - added)
