"""Follows each card from hand to hand. The rules count ranks alone; people also see suits."""

from fishtable.games.go_fish.cards import RANK_NUMBERS
from fishtable.games.go_fish.view import Ask, Book

Hand = tuple[tuple[int, int], ...]
"""In the order they arrived: each card's rank, and a number that tells it from the others."""


def move_cards(hands: list[Hand], event: Ask | Book, book: int) -> None:
    rank = RANK_NUMBERS[event.rank]
    if isinstance(event, Book):
        _take(hands, event.seat, rank, book)
    elif event.got:
        hands[event.seat] += _take(hands, event.target, rank, event.got)


def _take(hands: list[Hand], seat: int, rank: int, count: int) -> Hand:
    """With two decks a book can leave cards of its rank behind: those that came last stay."""
    taken: list[tuple[int, int]] = []
    kept: list[tuple[int, int]] = []
    for card in hands[seat]:
        (taken if card[0] == rank and len(taken) < count else kept).append(card)
    hands[seat] = tuple(kept)
    return tuple(taken)
