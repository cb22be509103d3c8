"""A pad as it is stored, and setting one up.

The stored form is JSON, and must open for ever:

    format   1
    game     its name
    options  the house rules, as they were given
    players  [{name, creature}]; the creature stays with a player, so edits name it
    rounds   by round, then by player: tiles in the order tapped. One more than are scored.
    scored   how many rounds are finished
    owner    the hash of the token that may delete the pad
    heard    {device: the number of its last edit}
    next     the code of the pad that "Play again" made, or null
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fishtable.errors import OptionError, quote
from fishtable.live import Document, hash_token, json_kind
from fishtable.live.names import clean_name, distinct
from fishtable.live.refusals import ConflictError, ForbiddenError
from fishtable.scorepad.catalog import keeper_for
from fishtable.scorepad.keeper import Hands, Keeper

PAD = json_kind("pad")


class Player(NamedTuple):
    name: str
    creature: int


def new_pad(
    game: str, players: Sequence[Player], options: Mapping[str, Any], token: str
) -> Document:
    empty: Document = {
        "format": 1,
        "game": game,
        "options": {},
        "players": [],
        "rounds": [[]],
        "scored": 0,
        "owner": hash_token(token),
        "heard": {},
        "next": None,
    }
    return set_up(empty, players, options)


def next_pad(pad: Document, token: str) -> Document:
    """For the same people and house rules."""
    return new_pad(pad["game"], [Player(**each) for each in pad["players"]], pad["options"], token)


def set_up(pad: Document, players: Sequence[Player], options: Mapping[str, Any]) -> Document:
    """Changes the players and the house rules. Cards stay with their creature."""
    keeper = keeper_for(pad["game"], [player.name for player in players], options)
    names: dict[int, str] = {}
    for name, creature in players:
        if creature in names:
            raise OptionError("Each player needs a creature of their own.")
        names[creature] = distinct(clean_name(name), names.values())
    before = [player["creature"] for player in pad["players"]]
    rounds: list[Hands] = [
        [piles[before.index(creature)] if creature in before else [] for creature in names]
        for piles in pad["rounds"]
    ]
    entered = {tile for piles in rounds for pile in piles for tile in pile}
    if lost := sorted(entered - set(keeper.tiles)):
        raise ConflictError(
            f"The pad holds {quote(lost[0])}, which these rules do not have. Take it off first."
        )
    seated = [{"name": name, "creature": creature} for creature, name in names.items()]
    return {**pad, "options": dict(options), "players": seated, "rounds": rounds}


def seat_of(pad: Document, creature: int) -> int:
    for seat, player in enumerate(pad["players"]):
        if player["creature"] == creature:
            return seat
    raise ConflictError("That player is no longer on the pad.")


def keeper_of(pad: Document) -> Keeper[Any]:
    return keeper_for(pad["game"], [player["name"] for player in pad["players"]], pad["options"])


def hands_of(pad: Document, keeper: Keeper[Any]) -> list[Hands]:
    return [[keeper.cards_of(pile) for pile in piles] for piles in pad["rounds"]]


def check_owner(pad: Document, token: str | None) -> None:
    if token is None or hash_token(token) != pad["owner"]:
        raise ForbiddenError("Only the device that started this pad can delete it.")
