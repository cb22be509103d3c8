"""What a move would add to a seat's points at once."""

from fishtable.games.sushi_go_party import scoring
from fishtable.games.sushi_go_party.cards import KIND_NUMBERS, MENU, NUMBERS, SPECIAL_ORDER
from fishtable.games.sushi_go_party.moves import PICK_NAMES, counts_as, dips
from fishtable.games.sushi_go_party.tally import Tally

PICKS = frozenset(PICK_NAMES)


def gains_by_kind(tally: Tally, seat: int, move: str, in_use: int | None) -> dict[str, int]:
    """For a pick or a flip, rolls and desserts aside. `in_use` is the place that a pick frees."""
    tables = tally.counted()
    table = tables[seat]
    table.load(tally.snapshots[seat])
    kinds = (tally.kinds[0], *tally.kinds[2:-1])
    before = [scoring.points(KIND_NUMBERS[kind], tables, seat) for kind in kinds]
    if move in PICKS:
        if in_use is not None:
            table.remove(in_use)
        card = NUMBERS[counts_as(move)]
        if not MENU <= card <= SPECIAL_ORDER:  # those do not stay
            table.lay(card, card, 0, dips(move))
    else:
        table.flip(int(move.removeprefix("flip:")))
    return {
        kind: scoring.points(KIND_NUMBERS[kind], tables, seat) - points
        for kind, points in zip(kinds, before, strict=True)
    }


def gains(tally: Tally, seat: int, moves: tuple[str, ...], in_use: int | None) -> dict[str, int]:
    return {
        move: sum(gains_by_kind(tally, seat, move, in_use).values())
        for move in moves
        if move in PICKS or move.startswith("flip:")
    }
