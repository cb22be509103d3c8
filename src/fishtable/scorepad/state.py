"""All that a pad's page shows."""

from typing import Any

from fishtable.live import Document, Room
from fishtable.scorepad.pad import hands_of, keeper_of


def state_of(room: Room[Document]) -> dict[str, Any]:
    return {
        "code": room.code,
        "version": room.version,
        "updated": room.updated,
        **scores_of(room.state),
    }


def scores_of(pad: Document) -> dict[str, Any]:
    keeper = keeper_of(pad)
    scored = pad["scored"]
    hands = hands_of(pad, keeper)
    standing = keeper.standing(hands[:scored])
    rounds = []
    for piles, cards in zip(pad["rounds"][: scored + (not standing.over)], hands, strict=False):
        result = keeper.score_round(cards)
        lines = [vars(line) for line in result.lines]
        rounds.append({**vars(result), "lines": lines, "points": result.points, "piles": piles})
    return {
        **{key: pad[key] for key in ("game", "options", "players", "scored", "heard", "next")},
        **vars(standing),
        "desserts": standing.desserts and vars(standing.desserts),
        "verdict": keeper.verdict(standing),
        "rounds": rounds,
        "tiles": {tile: keeper.size_of(tile) for tile in keeper.tiles},
        "hand_size": keeper.hand_size,
        "tips": keeper.tips,
        "goal": keeper.goal,
    }
