"""What a person can remember of a round without counting cards."""

from collections import Counter

from fishtable.games.go_fish.view import Ask, Book, GoFishView


def parts_of(move: str) -> tuple[int, str]:
    """Who is asked, and for which rank."""
    rank, _, target = move.partition("@")
    return int(target), rank


class Recall:
    """The last `span` asks, or all of them. What it remembers is true; it may just know less."""

    def __init__(self, view: GoFishView, span: int | None = None) -> None:
        self.mine = Counter(card[:-1] for card in view.hand)
        self.shown: Counter[tuple[int, str]] = Counter()
        """How many of a rank the table has seen a seat to hold, at least."""
        self._draws: Counter[int] = Counter()
        self._draws_when_asked: dict[tuple[int, str], int] = {}

        asks = [place for place, event in enumerate(view.events) if isinstance(event, Ask)]
        start = 0 if span is None or span >= len(asks) else asks[-span]
        for event in view.events[start:]:
            if isinstance(event, Ask):
                asker, asked = (event.seat, event.rank), (event.target, event.rank)
                self.shown[asker] = max(self.shown[asker], 1) + event.got
                self.shown[asked] = 0
                self._draws_when_asked[asked] = self._draws[event.target]
            elif isinstance(event, Book):
                left = self.shown[event.seat, event.rank] - view.rules.book
                self.shown[event.seat, event.rank] = max(left, 0)
            elif event.lucky and event.rank:
                self.shown[event.seat, event.rank] += 1
            else:
                self._draws[event.seat] += 1

    def draws_since_asked(self, seat: int, rank: str) -> int | None:
        """Cards drawn face down since an ask left that seat with none; None if nobody has asked."""
        then = self._draws_when_asked.get((seat, rank))
        return None if then is None else self._draws[seat] - then

    def has_none(self, seat: int, rank: str) -> bool:
        return not self.shown[seat, rank] and self.draws_since_asked(seat, rank) == 0
