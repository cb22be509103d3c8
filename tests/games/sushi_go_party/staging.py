"""Stacks the deck, so that a test can say what each seat plays."""

from collections import Counter

import fishtable
from fishtable.games.sushi_go_party.kinds import CATEGORIES, KIND_OF, KINDS
from fishtable.games.sushi_go_party.menus import HAND_SIZES, desserts_added
from fishtable.games.sushi_go_party.moves import printed_card

HARMLESS = ["temaki", "tempura", "sashimi", "dumpling", "tea", "soy-sauce", "ice-cream"]


def menu_with(*names):
    """A legal menu that has these kinds, or the kinds of these cards."""
    kinds = list(dict.fromkeys(KIND_OF.get(name, name) for name in names))
    for kind in HARMLESS:
        category = KINDS[kind].category
        if (
            kind not in kinds
            and sum(KINDS[k].category == category for k in kinds) < CATEGORIES[category]
        ):
            kinds.append(kind)
    return kinds


def stage(*turns, hands=(), top="", kinds=""):
    """Plays turns such as "tempura -": a move for each seat, where "-" is a harmless card.

    `hands` has more cards for the hand that each seat holds on the last of those turns, and `top`
    the top of the deck. The rest of each hand is of kinds that the test does not name.
    """
    turns = [turn.split() for turn in turns]
    players = len(turns[0])
    dealt = [[] for _ in range(players)]
    for number, moves in enumerate(turns):
        for seat, move in enumerate(moves):
            dealt[(seat - number) % players] += [printed_card(move.partition("+")[0])]
    for seat, cards in enumerate(hands):
        dealt[(seat - len(turns) + 1) % players] += cards.split()
    named = [card for hand in dealt for card in hand if card != "-"] + top.split()
    menu = menu_with("nigiri", *named, *kinds.split())
    spare = _spare_cards(menu, named, kinds.split(), players)
    for number, moves in enumerate(turns):
        for seat, move in enumerate(moves):
            if move.startswith("-"):
                hand = dealt[(seat - number) % players]
                hand[hand.index("-")] = card = spare.pop(0)
                moves[seat] = card + move[1:]
    for hand in dealt:
        hand += [spare.pop(0) for _ in range(HAND_SIZES[players] - len(hand))]
    deck = [card for one_each in zip(*dealt, strict=True) for card in one_each]
    game = fishtable.new_game(
        "sushi-go-party", players, seed=0, deck=deck + top.split() + spare, menu=menu
    )
    for moves in turns:
        turn(game, " ".join(moves))
    return game


def _spare_cards(menu, named, avoided, players):
    box = Counter({card: n for kind in menu for card, n in KINDS[kind].faces.items()})
    spare = list((box - Counter(named)).elements())
    desserts = [card for card in spare if KINDS[KIND_OF[card]].category == "dessert"]
    for card in desserts[: 15 - desserts_added(players)[0]]:
        spare.remove(card)
    avoided = {*avoided, *map(KIND_OF.get, named)}
    return sorted(spare, key=lambda card: (KIND_OF[card] in avoided, KIND_OF[card] not in HARMLESS))


def turn(game, moves):
    """One pick for each seat. A "-" is its first harmless card, or failing that any."""
    for seat, move in enumerate(moves.split()):
        legal = game.legal_moves(seat)
        harmless = next((card for card in HARMLESS if card in legal), legal[0])
        game.play(seat, harmless + move[1:] if move.startswith("-") else move)


def finish_round(game):
    """Returns the finished round. Special cards do as little as they can."""
    number = len(game.view(None).rounds)
    while len(game.view(None).rounds) == number:
        seat = game.to_move[0]
        legal = game.legal_moves(seat)
        game.play(seat, "done" if "done" in legal else legal[0])
    return game.view(None).rounds[number]


def tableau(game, seat):
    return " ".join(game.view(None).tableaus[seat])


def points(game, kind):
    return [own[kind] for own in game.view(None).tally.points]


def told(game, type, seat=None):
    return [event for event in game.view(seat).to_dict()["events"] if event["type"] == type]
