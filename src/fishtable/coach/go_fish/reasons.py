"""Why an ask makes sense, for a child: what is known of the other hand, and what is at stake."""

from collections.abc import Sequence

from fishtable.bots.go_fish.recall import Recall, parts_of
from fishtable.games.go_fish.cards import plural
from fishtable.games.go_fish.view import GoFishView


def reason_for(view: GoFishView, move: str, names: Sequence[str]) -> str:
    target, rank = parts_of(move)
    recall, name, cards = Recall(view), names[target], plural(rank)
    if recall.shown[target, rank]:
        return f"{name} asked for {cards} earlier, and still has at least one."
    if recall.has_none(target, rank):
        return f"{name} has no {cards}."
    return f"You have not seen whether {name} has {cards}."
