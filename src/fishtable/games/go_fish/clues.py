"""What a round's events say about the cards that a seat did not see.

Every clue is about how many of a rank a player held at some moment. So the k-th unseen card of a
rank to reach a player has a window among that player's unseen cards: "had none" opens it later,
and an ask or a book closes it, which also proves that the card exists.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from fishtable.games.go_fish.cards import RANK_NUMBERS
from fishtable.games.go_fish.view import Ask, Book, Draw, Events, Ranks

if TYPE_CHECKING:
    from fishtable.games.go_fish.rules import GoFish


@dataclass(eq=False)
class Slot:
    """A card that was dealt or drawn unseen."""

    place: int
    """In the deck."""
    seat: int
    order: int
    """Among that seat's slots."""
    is_not: int | None
    """A missed draw is not of the rank that was asked for."""


@dataclass(eq=False)
class Window:
    seat: int
    rank: int
    opens: int = 0
    closes: int | None = None

    def fits(self, slot: Slot) -> bool:
        return (
            self.opens <= slot.order
            and (self.closes is None or slot.order < self.closes)
            and slot.is_not != self.rank
        )


class Clues:
    def __init__(self, rules: "GoFish", viewer: int | None, dealt: Ranks, events: Events) -> None:
        self.book = rules.book
        self.copies = 4 * rules.decks
        seats = range(rules.players)
        self.deck: list[int | None] = []
        """The rank of each card dealt or drawn so far, where the viewer saw it."""
        self.slots: list[list[Slot]] = [[] for _ in seats]
        self.windows = [
            [[Window(seat, rank) for _ in range(self.copies)] for rank in range(13)]
            for seat in seats
        ]
        self._in_plain_sight = [[0] * 13 for _ in seats]

        for index in range(rules.hand_size):
            for seat in seats:
                self._receive(seat, dealt[index] if seat == viewer else None, None)
        missed = None
        for event in events:
            if isinstance(event, Ask):
                self._ask(event)
            elif isinstance(event, Draw):
                self._holds_no_book(event.seat)
                self._receive(event.seat, event.rank, missed)
            else:
                self._book(event)
            missed = RANK_NUMBERS[event.rank] if isinstance(event, Ask) and not event.got else None
        for seat in seats:
            self._holds_no_book(seat)

    def _receive(self, seat: int, rank: str | None, is_not: int | None) -> None:
        if rank is None:
            self.slots[seat].append(Slot(len(self.deck), seat, len(self.slots[seat]), is_not))
            self.deck.append(None)
        else:
            self._in_plain_sight[seat][RANK_NUMBERS[rank]] += 1
            self.deck.append(RANK_NUMBERS[rank])

    def _ask(self, ask: Ask) -> None:
        rank = RANK_NUMBERS[ask.rank]
        self._holds_at_least(ask.seat, rank, 1)
        self._holds_at_most(ask.seat, rank, self.book - 1)
        self._holds_at_least(ask.target, rank, ask.got)
        self._holds_at_most(ask.target, rank, ask.got)
        self._in_plain_sight[ask.target][rank] -= ask.got
        self._in_plain_sight[ask.seat][rank] += ask.got

    def _book(self, book: Book) -> None:
        rank = RANK_NUMBERS[book.rank]
        self._holds_at_least(book.seat, rank, self.book)
        self._in_plain_sight[book.seat][rank] -= self.book

    def _holds_no_book(self, seat: int) -> None:
        for rank in range(13):
            self._holds_at_most(seat, rank, self.book - 1)

    def _holds_at_least(self, seat: int, rank: int, count: int) -> None:
        unseen = max(0, count - self._in_plain_sight[seat][rank])
        for window in self.windows[seat][rank][:unseen]:
            if window.closes is None:
                window.closes = len(self.slots[seat])

    def _holds_at_most(self, seat: int, rank: int, count: int) -> None:
        for window in self.windows[seat][rank][count - self._in_plain_sight[seat][rank] :]:
            window.opens = len(self.slots[seat])
