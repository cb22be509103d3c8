"""What the cards are worth. Nigiri, tempura, sashimi and dumplings score as in Sushi Go.

Unlike there, players who tie each get a prize in full.
"""

from fishtable.games.sushi_go import scoring as original
from fishtable.games.sushi_go_party.cards import (
    DUMPLING,
    EDAMAME,
    EEL,
    EGG,
    FACE_DOWN,
    FRUIT,
    ICE_CREAM,
    ICONS_BY_FRUIT,
    MAKI,
    MISO,
    NIGIRI,
    ONIGIRI,
    PUDDING,
    SASHIMI,
    SOY_SAUCE,
    SQUID,
    TAKEOUT,
    TEA,
    TEMAKI,
    TEMPURA,
    TOFU,
    WASABI,
)
from fishtable.games.sushi_go_party.tableau import Tableau

FRUIT_ICONS = ICONS_BY_FRUIT
FRUIT_POINTS = [-2, 0, 1, 3, 6, 10]
URAMAKI_POINTS = [8, 5, 2]


def points(kind: int, tableaus: list[Tableau], seat: int) -> int:
    """What one kind scores for one seat. Uramaki are a race: see `uramaki_prize`."""
    table = tableaus[seat]
    count = table.of_kind[kind]
    if kind == NIGIRI:
        return nigiri(table)
    if kind == MAKI:
        return maki(tableaus, seat)
    if kind == TEMAKI:
        return most_and_fewest(4, TEMAKI, tableaus, seat)
    if kind == TEMPURA:
        return original.tempura_points(count)
    if kind == SASHIMI:
        return original.sashimi_points(count)
    if kind == DUMPLING:
        return original.dumpling_points(count)
    if kind == EEL:
        return 7 if count >= 2 else -3 * count
    if kind == TOFU:
        return 2 if count == 1 else 6 if count == 2 else 0
    if kind == ONIGIRI:
        return onigiri(table)
    if kind == EDAMAME:
        return count * min(edamame_rivals(tableaus, seat), 4)  # R16
    if kind == MISO:
        return 3 * count
    if kind == SOY_SAUCE:
        return 4 * count if count and has_most_colours(tableaus, seat) else 0
    if kind == TEA:
        return count * largest_group(table) if count else 0
    if kind == TAKEOUT:
        return 2 * table.of_kind[FACE_DOWN]
    if kind == PUDDING:
        return most_and_fewest(6, PUDDING, tableaus, seat)
    if kind == ICE_CREAM:
        return count // 4 * 12
    if kind == FRUIT:
        return fruit(table)
    return 0


def nigiri(table: Tableau) -> int:
    total = 0
    for card in range(EGG, SQUID + 1):
        dipped = table.dipped[card]
        total += dipped * original.nigiri_points(card - EGG + 1, True)
        total += (table.of_card[card] - dipped) * original.nigiri_points(card - EGG + 1, False)
    return total


def rank_by_icons(tableaus: list[Tableau], seat: int) -> int:
    """How many different totals are above this seat's: a tie skips no place."""
    table = tableaus[seat]
    rank = 0
    total = table.icons
    while True:
        above = 0
        for other in tableaus:
            if other.icons > total and (above == 0 or other.icons < above):
                above = other.icons
        if above == 0:
            return rank
        rank += 1
        total = above


def maki(tableaus: list[Tableau], seat: int) -> int:
    table = tableaus[seat]
    if table.icons == 0:
        return 0
    step = 3 if len(tableaus) <= 5 else 2
    return max(6 - step * rank_by_icons(tableaus, seat), 0)


def uramaki_prize(places_gone: int) -> int:
    return URAMAKI_POINTS[places_gone] if places_gone < 3 else 0


def places_after(places_gone: int, winners: int) -> int:
    """A tie skips exactly one place (R6)."""
    return places_gone + min(winners, 2)


def uramaki_at_round_end(tableaus: list[Tableau], seat: int, places_gone: int) -> int:
    table = tableaus[seat]
    if table.icons == 0 or rank_by_icons(tableaus, seat) > 0:  # R7
        return 0
    return uramaki_prize(places_gone)


def most_and_fewest(prize: int, kind: int, tableaus: list[Tableau], seat: int) -> int:
    table = tableaus[seat]
    count = table.of_kind[kind]
    has_most = has_fewest = True
    for other in tableaus:
        has_most &= other.of_kind[kind] <= count
        has_fewest &= other.of_kind[kind] >= count
    if len(tableaus) == 2:  # R14
        return prize if has_most and count > 0 else 0
    return prize * (has_most - has_fewest)


def onigiri_set(table: Tableau, earlier_sets: int) -> int:
    """The number of shapes in the largest set that is left after so many."""
    shapes = 0
    for card in range(ONIGIRI, ONIGIRI + 4):
        shapes += table.of_card[card] > earlier_sets
    return shapes


def onigiri(table: Tableau) -> int:
    total = 0
    for earlier_sets in range(table.of_kind[ONIGIRI]):
        shapes = onigiri_set(table, earlier_sets)
        total += shapes * shapes
    return total


def edamame_rivals(tableaus: list[Tableau], seat: int) -> int:
    table = tableaus[seat]
    rivals = 0
    for other in tableaus:
        rivals += other is not table and other.of_kind[EDAMAME] > 0
    return rivals


def of_colour(table: Tableau, kind: int) -> int:
    """Wasabi has the nigiri's colour. Each other kind has its own, as have turned cards (R12)."""
    if kind == NIGIRI:
        return table.of_kind[NIGIRI] + table.of_kind[WASABI]
    return 0 if kind == WASABI else table.of_kind[kind]


def colours(table: Tableau) -> int:
    total = 0
    for kind in range(FACE_DOWN + 1):
        total += of_colour(table, kind) > 0
    return total


def has_most_colours(tableaus: list[Tableau], seat: int) -> bool:
    own = colours(tableaus[seat])
    most = 0
    for other in tableaus:
        most = max(most, colours(other))
    return own == most


def largest_group(table: Tableau) -> int:
    largest = 0
    for kind in range(FACE_DOWN + 1):
        largest = max(largest, of_colour(table, kind))
    return largest


def fruit_icons(table: Tableau, which: int) -> int:
    icons = 0
    for face in range(6):
        icons += table.of_card[FRUIT + face] * FRUIT_ICONS[which * 6 + face]
    return icons


def fruit_points(icons: int) -> int:
    return FRUIT_POINTS[min(icons, 5)]


def fruit(table: Tableau) -> int:
    total = 0
    for which in range(3):
        total += fruit_points(fruit_icons(table, which))
    return total
