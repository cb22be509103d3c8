"""Imagines a whole game of Sushi Go that agrees with one seat's view."""

from collections import Counter
from random import Random

from fishtable.games.drafts import face_down_picks
from fishtable.games.rules import Moves, Shuffles
from fishtable.games.sushi_go.cards import COPIES, HAND_SIZES
from fishtable.games.sushi_go.view import Events, Reveal, SushiGoView


def imagine(view: SushiGoView, random: Random) -> tuple[Shuffles, Moves]:
    rounds = [(finished.events, finished.direction) for finished in view.rounds]
    if not view.over:
        rounds.append((view.events, view.direction))
    deals = [seen_of_deal(view, events, direction) for events, direction in rounds]
    seen = Counter(card for hands in deals for hand in hands for card in hand)
    unseen = list((Counter(COPIES) - seen).elements())
    random.shuffle(unseen)

    deck: list[str] = []
    for hands in deals:
        for hand in hands:
            hand += [unseen.pop() for _ in range(HAND_SIZES[view.players] - len(hand))]
            random.shuffle(hand)
        deck += [card for one_each in zip(*hands, strict=True) for card in one_each]
    shuffles = [(*deck, *unseen)]

    moves = [
        (seat, "+".join(cards))
        for events, _ in rounds
        for event in events
        if isinstance(event, Reveal)
        for seat, cards in enumerate(event.picks)
    ]
    return shuffles, moves + face_down_picks(view, shuffles, moves, random)


def seen_of_deal(view: SushiGoView, events: Events, direction: int) -> list[list[str]]:
    """Per seat, the cards that it must have been dealt."""
    dealt: list[list[str]] = [[] for _ in range(view.players)]
    # Chopsticks go back into a hand, so not all that comes out of it was dealt into it.
    accounted_for: list[Counter[str]] = [Counter() for _ in range(view.players)]
    passes = 0

    def saw(holder: int, cards: tuple[str, ...]) -> Counter[str]:
        hand = (holder - passes * direction) % view.players
        news = Counter(cards) - accounted_for[hand]
        dealt[hand] += news.elements()
        accounted_for[hand] += news
        return accounted_for[hand]

    for event in events:
        if isinstance(event, Reveal):
            for seat, cards in enumerate(event.picks):
                known = saw(seat, cards)
                known.subtract(cards)
                known["chopsticks"] += len(cards) - 1
            passes += 1
        elif view.seat is not None:
            saw(view.seat, event.hand)
    return dealt
