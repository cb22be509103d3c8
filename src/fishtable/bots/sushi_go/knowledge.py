"""What a view says about the present round, in the numbers that the search works with."""

from collections import Counter
from dataclasses import dataclass

from fishtable.games.sushi_go.cards import COPIES, NUMBERS
from fishtable.games.sushi_go.rules import SushiGo
from fishtable.games.sushi_go.sampling import seen_of_deal
from fishtable.games.sushi_go.view import Reveal, SushiGoView


@dataclass(frozen=True)
class Knowledge:
    rules: SushiGo
    seat: int
    round: int
    scores: tuple[int, ...]
    puddings: list[int]
    """When the round began."""
    dealt: list[list[int]]
    """Per seat, the cards that it must have been dealt."""
    unseen: list[int]
    """The cards that may fill the rest of the hands."""
    history: list[int]
    """The round's revealed picks, turn by turn and seat by seat."""


def knowledge_of(view: SushiGoView) -> Knowledge:
    assert view.seat is not None
    dealt = seen_of_deal(view, view.events, view.direction)
    earlier = [cards for finished in view.rounds for cards in finished.tally.tableaus]
    seen = Counter(card for cards in (*earlier, *dealt) for card in cards)
    return Knowledge(
        rules=view.rules,
        seat=view.seat,
        round=view.round,
        scores=view.scores,
        puddings=[now - new for now, new in zip(view.puddings, view.tally.puddings, strict=True)],
        dealt=[[NUMBERS[card] for card in cards] for cards in dealt],
        unseen=[NUMBERS[card] for card in (Counter(COPIES) - seen).elements()],
        history=[
            SushiGo.move_numbers["+".join(cards)]
            for event in view.events
            if isinstance(event, Reveal)
            for cards in event.picks
        ],
    )
