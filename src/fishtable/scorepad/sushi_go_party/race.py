"""The uramaki race, from the places that players say they won during the round."""

from collections.abc import Sequence

from fishtable.games.sushi_go_party.scoring import places_after
from fishtable.scorepad.keeper import Hands
from fishtable.scorepad.sentences import People
from fishtable.sheets.sushi_go_party import URAMAKI_PLACES

ORDINALS = [place.removeprefix("uramaki-") for place in URAMAKI_PLACES]


def read_race(names: Sequence[str], hands: Hands) -> tuple[list[list[int]], list[str]]:
    """The seats that took each place, as the engine wants them, and what does not add up."""
    claims = [[seat for seat, own in enumerate(hands) if place in own] for place in URAMAKI_PLACES]
    while claims and not claims[-1]:
        claims.pop()
    race, warnings, gone = [], [], 0
    for rank, seats in enumerate(claims):
        if rank >= gone:
            race.append(seats)
            gone = places_after(gone, len(seats) or 1)
            if not seats:
                warnings.append(f"Nobody has {ORDINALS[rank]} place in the uramaki race.")
        elif seats:
            warnings.append(
                f"A tie for {ORDINALS[rank - 1]} place in the uramaki race skips {ORDINALS[rank]}, "
                f"so {People(names, seats).do('scores', 'score')} nothing for it."
            )
    return race, warnings
