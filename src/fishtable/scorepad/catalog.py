"""The score keeper of each game."""

from collections.abc import Mapping, Sequence
from typing import Any

from fishtable.games.catalog import rules_of
from fishtable.scorepad.go_fish import GoFishKeeper
from fishtable.scorepad.keeper import Keeper
from fishtable.scorepad.sushi_go import SushiGoKeeper
from fishtable.scorepad.sushi_go_party.keeper import PartyKeeper

_KEEPERS: dict[str, type[Keeper[Any]]] = {
    "sushi-go": SushiGoKeeper,
    "go-fish": GoFishKeeper,
    "sushi-go-party": PartyKeeper,
}


def keeper_for(game: str, names: Sequence[str], options: Mapping[str, object]) -> Keeper[Any]:
    """Refuses a game, a number of players or an option that the engine would refuse."""
    return _KEEPERS[rules_of(game).name](names, options)
