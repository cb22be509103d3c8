"""Why an ask makes sense, for a child: what is known of the other hand, and what is at stake.

Every sentence is a fact that the mover could have noted, never an estimate.
"""

from collections.abc import Sequence

from fishtable.bots.go_fish.recall import Recall, parts_of
from fishtable.games.go_fish.cards import RANKS, plural
from fishtable.games.go_fish.view import GoFishView
from fishtable.words import spelled


def reason_for(view: GoFishView, move: str, names: Sequence[str]) -> str:
    target, rank = parts_of(move)
    facts = _Facts(view, target, rank, names[target])
    if sure := facts.why_it_must_hit():
        return f"{sure} {facts.prize()}"
    if hopeless := facts.why_it_must_miss():
        return f"{hopeless} {facts.after_a_miss()}"
    return f"{facts.why_it_may_hit()} {facts.stake()}"


def _cards(number: int) -> str:
    return f"{spelled(number)} card{'' if number == 1 else 's'}"


class _Facts:
    def __init__(self, view: GoFishView, target: int, rank: str, name: str) -> None:
        self.view, self.target, self.rank, self.name = view, target, rank, name
        self.cards = plural(rank)
        self.seat = view.to_move[0]
        self.recall = recall = Recall(view)
        self.others = [seat for seat in range(view.players) if seat != self.seat]
        self.needed = view.rules.book - recall.mine[rank]
        booked = view.rules.book * sum(ranks.count(rank) for ranks in view.books)
        shown = sum(recall.shown[seat, rank] for seat in self.others)
        self.unplaced = 4 * view.rules.decks - booked - shown - recall.mine[rank]

    def unseen(self, seat: int) -> int:
        return self.view.hand_sizes[seat] - sum(self.recall.shown[seat, rank] for rank in RANKS)

    def may_hide_some(self, seat: int) -> bool:
        return self.unseen(seat) > 0 and not self.recall.has_none(seat, self.rank)

    def why_it_must_hit(self) -> str | None:
        if shown := self.recall.shown[self.target, self.rank]:
            return (
                f"{self.name} asked for {self.cards} earlier, "
                f"and still has at least {spelled(shown)}."
            )
        hiding = [seat for seat in self.others if self.may_hide_some(seat)]
        if self.unplaced and not self.view.stock and hiding == [self.target]:
            return f"The pond is empty, and only {self.name} can be hiding {self.cards}."
        return None

    def prize(self) -> str:
        if max(self.recall.shown[self.target, self.rank], 1) >= self.needed:
            return "With yours, that makes a book!"
        return "So this ask cannot miss."

    def why_it_must_miss(self) -> str | None:
        if self.recall.has_none(self.target, self.rank):
            return f"{self.name} was asked for {self.cards} already, and has none now."
        if not self.unplaced:
            return f"You know where all the other {self.cards} are, and {self.name} has none."
        if not self.unseen(self.target):
            return f"You know every card that {self.name} holds, and there are no {self.cards}."
        return None

    def after_a_miss(self) -> str:
        if not self.view.stock:
            return "The pond is empty, so you will get nothing."
        if self.recall.shown[self.seat, self.rank]:
            return "You will go fish without giving a secret away."
        return "You will go fish."

    def why_it_may_hit(self) -> str:
        draws = self.recall.draws_since_asked(self.target, self.rank)
        if draws is None:
            return (
                f"Nobody has asked {self.name} for {self.cards} yet, and {self.name} "
                f"has {_cards(self.unseen(self.target))} that you do not know."
            )
        return (
            f"{self.name} has drawn {_cards(draws)} face down since being asked for {self.cards}."
        )

    def stake(self) -> str:
        recall, held = self.recall, self.recall.mine[self.rank]
        if self.needed == 1:
            return "You need just one more for a book."
        if recall.shown[self.seat, self.rank]:
            return f"You have asked for {self.cards} before, so this gives no secret away."
        for rank, count in recall.mine.most_common():
            if count > held and not recall.shown[self.seat, rank]:
                return f"This way you say nothing about your {spelled(count)} {plural(rank)}."
        if held > 1:
            return f"You have {spelled(held)} already."
        return f"You will give away that you hold {self.cards}, but you risk only one card."
