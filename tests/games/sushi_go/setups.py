from collections import Counter

SETUPS = [
    (2, {}),
    (3, {"passing": "both-ways"}),
    (4, {"second_place_after_tie": True}),
    (5, {}),
    (2, {"two_player_pudding_loss": True, "passing": "both-ways"}),
]


def check_cards(game):
    """The hands, the tables and the finished rounds are exactly the cards dealt so far."""
    table = game.view(None)
    piles = [game.view(seat).hand for seat in range(game.players)] + list(table.tableaus)
    for finished in table.rounds[: table.round - 1]:
        piles += finished.tally.tableaus
    dealt = table.round * game.players * (12 - game.players)
    assert Counter(card for pile in piles for card in pile) == Counter(game.shuffles[0][:dealt])
