# cython: boundscheck=False, wraparound=False, nonecheck=False
"""What a seat sees and remembers of Go Fish, in the order of `GoFishEncoding.fields`."""

from typing import TYPE_CHECKING, Any

from fishtable.envs.stepping import Observer
from fishtable.games.chance import Dealer
from fishtable.games.go_fish.cards import CARDS, RANK_NUMBERS
from fishtable.games.go_fish.play import GoFishPosition
from fishtable.games.go_fish.view import Ask, Draw

if TYPE_CHECKING:
    from fishtable.games.go_fish.rules import GoFish
    from fishtable.games.go_fish.view import GoFishView


class Memory:
    """What the whole table knows of each hand. It is never told a secret.

    By seat and rank: the seat has at least `holds` of the rank, and `may_hold` of its
    `unknown` cards could be more. `shown` counts a rank's cards in books and in `holds`.
    """

    def __init__(self, players: int, book: int) -> None:
        self.players = players
        self.book = book
        self.asked_for = -1
        self.just_drew = False
        self.unknown = [0] * 12
        self.books = [0] * 13
        self.shown = [0] * 13
        self.holds = [[0] * 13 for _ in range(12)]
        self.may_hold = [[0] * 13 for _ in range(12)]

    def on_deal(self, hand_size: int) -> None:
        self.asked_for = -1
        self.just_drew = False
        for rank in range(13):
            self.books[rank] = self.shown[rank] = 0
        for seat in range(self.players):
            self.unknown[seat] = hand_size
            for rank in range(13):
                self.holds[seat][rank] = 0
                self.may_hold[seat][rank] = hand_size

    def on_ask(self, seat: int, target: int, rank: int, got: int) -> None:
        self.prove(seat, rank, 1)
        if self.holds[seat][rank] == self.book - 1:
            self.may_hold[seat][rank] = 0
        self.prove(target, rank, got)
        self.holds[target][rank] = self.may_hold[target][rank] = 0
        self.holds[seat][rank] += got
        self.asked_for = -1 if got else rank
        self.just_drew = False

    def on_draw(self, seat: int, lucky: bool) -> None:
        if lucky:
            self.holds[seat][self.asked_for] += 1
            self.shown[self.asked_for] += 1
        else:
            self.unknown[seat] += 1
            for rank in range(13):
                self.may_hold[seat][rank] += rank != self.asked_for
        self.asked_for = -1
        self.just_drew = True

    def on_book(self, seat: int, rank: int) -> None:
        self.prove(seat, rank, self.book)
        self.holds[seat][rank] -= self.book
        self.books[rank] += 1
        # A deal or a catch can bring more than a book needs; one drawn card cannot.
        if self.just_drew:
            self.may_hold[seat][rank] = 0

    def prove(self, seat: int, rank: int, count: int) -> None:
        """The seat turns out to hold so many, so as many fewer of its cards are unknown."""
        news = count - self.holds[seat][rank]
        if news <= 0:
            return
        self.holds[seat][rank] = count
        self.may_hold[seat][rank] -= news
        self.shown[rank] += news
        self.unknown[seat] -= news
        may_hold, unknown = self.may_hold[seat], self.unknown[seat]
        for other in range(13):
            may_hold[other] = min(may_hold[other], unknown)


class WatchedPosition(GoFishPosition):
    """The rules, with a memory that hears what happens. Reports would cost a tuple each."""

    def __init__(self, rules: "GoFish", dealer: Dealer) -> None:
        GoFishPosition.__init__(self, rules, dealer)
        self.memory = Memory(rules.players, rules.book)

    def deal(self) -> None:
        self.memory.on_deal(self.hand_size)
        GoFishPosition.deal(self)

    def play(self, seat: int, move: int) -> None:
        self.memory.on_ask(seat, move // 13, move % 13, self.hands[move // 13][move % 13])
        GoFishPosition.play(self, seat, move)

    def draw(self, seat: int, wanted: int) -> int:
        card = GoFishPosition.draw(self, seat, wanted)
        self.memory.on_draw(seat, card // 4 == wanted)
        return card

    def lay_books(self, seat: int, rank: int) -> None:
        before = self.scores[seat]
        GoFishPosition.lay_books(self, seat, rank)
        for _ in range(self.scores[seat] - before):
            self.memory.on_book(seat, rank)


class GoFishObserver(Observer):
    def __init__(self, rules: "GoFish", dealer: Dealer) -> None:
        self.table = WatchedPosition(rules, dealer)
        self.memory = self.table.memory
        self.players = rules.players
        Observer.__init__(self, self.table)

    def recall(self, view: "GoFishView") -> None:
        """The other hands and the deck stay empty."""
        table = self.table
        table.round = view.round
        table.drawn = table.deck_size - view.stock
        for seat in range(table.players):
            table.to_move |= (seat in view.to_move) << seat
            table.scores[seat] = view.scores[seat]
            table.hand_sizes[seat] = view.hand_sizes[seat]
            if seat == view.seat:
                for card in view.hand:
                    table.hands[seat][CARDS.index(card) // 4] += 1
        memory = self.memory
        memory.on_deal(table.hand_size)
        for event in view.events:
            if isinstance(event, Ask):
                memory.on_ask(event.seat, event.target, RANK_NUMBERS[event.rank], event.got)
            elif isinstance(event, Draw):
                memory.on_draw(event.seat, event.lucky)
            else:
                memory.on_book(event.seat, RANK_NUMBERS[event.rank])

    def warm_up(self) -> None:
        prefetch(self.table.scores, 64, 96)  # type: ignore[name-defined]  # noqa: F821
        prefetch(self.table.deck, 64, 208)  # type: ignore[name-defined]  # noqa: F821
        prefetch(self.table.hands, 0, 52 * self.players)  # type: ignore[name-defined]  # noqa: F821
        prefetch(self.table.hand_sizes, 0, 56)  # type: ignore[name-defined]  # noqa: F821
        prefetch(self.memory.holds, 128, 26 * self.players)  # type: ignore[name-defined]  # noqa: F821
        prefetch(self.memory.may_hold, 0, 26 * self.players)  # type: ignore[name-defined]  # noqa: F821

    def write(self, seat: int, numbers: Any, start: int) -> None:
        table = self.table
        memory = self.memory
        players = table.players
        copies = table.deck_size // 13
        hand = table.hands[seat]
        for rank in range(13):
            numbers[start + rank] = hand[rank]
            numbers[start + 13 + rank] = memory.books[rank]
            numbers[start + 26 + rank] = (
                copies - memory.shown[rank] - (hand[rank] - memory.holds[seat][rank])
            )
        start += 39
        at = start + 26 * players
        other = seat
        for left in range(players):
            write_ranks(memory.holds[other], numbers, start + 13 * left)
            write_ranks(memory.may_hold[other], numbers, start + 13 * (players + left))
            numbers[at + left] = table.hand_sizes[other]
            numbers[at + players + left] = table.scores[other]
            numbers[at + 2 * players + left] = table.to_move >> other & 1
            other = other + 1 if other + 1 < players else 0
        numbers[at + 3 * players] = table.deck_size - table.drawn
        numbers[at + 3 * players + 1] = table.round


def write_ranks(counts: list[int], numbers: Any, start: int) -> None:
    # C compilers turn a loop of 12 into a few vector instructions, and a loop of 13 into none.
    for rank in range(12):
        numbers[start + rank] = counts[rank]
    numbers[start + 12] = counts[12]
