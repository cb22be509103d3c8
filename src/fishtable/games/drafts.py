"""What both editions of Sushi Go share: hands that go round, and picks that lie face down."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from fishtable.games.game import restore
from fishtable.games.rules import Moves, Shuffles
from fishtable.games.view import View

Cards = tuple[str, ...]


@dataclass(frozen=True)
class DraftView(View):
    picked: str | None
    """This seat's own face-down pick. Its cards stay in `hand` until the reveal."""
    hand_size: int
    known_hands: tuple[Cards | None, ...]
    """Per seat: the hand that it holds now, if this seat has held it too."""

    def present(self) -> dict[str, Any]:
        level_at_the_top = self.scores.count(max(self.scores))
        return {
            **super().present(),
            "picked": self.picked,
            "hand_size": self.hand_size,
            "known_hands": [None if hand is None else list(hand) for hand in self.known_hands],
            "won_on_tiebreak": self.over and level_at_the_top > len(self.winners),
        }


def hands_known_to(
    seat: int | None, hands: Sequence[Cards], passes: int, direction: int = 1
) -> tuple[Cards | None, ...]:
    """Whoever held a hand knows it still: every card that left or joined it since was shown."""
    return tuple(
        hand if seat is not None and (holder - seat) * direction % len(hands) <= passes else None
        for holder, hand in enumerate(hands)
    )


def face_down_picks(view: DraftView, shuffles: Shuffles, moves: Moves, random: Random) -> Moves:
    """For a sample, while seats are picking: the view's own pick, and a guess at the others."""
    seats = [seat for seat in range(view.players) if seat not in view.to_move]
    if view.over or not seats:
        return []
    game = restore(view.rules, None, shuffles, moves)
    own = {view.seat: view.picked}
    return [(seat, own.get(seat) or random.choice(game.legal_moves(seat))) for seat in seats]
