"""Ways to begin a game."""

from collections.abc import Mapping, Sequence
from typing import Any

from fishtable.games.catalog import rules_of
from fishtable.games.checks import card_names, seed_from
from fishtable.games.game import Game, restore


def new_game(
    game: str,
    players: int,
    *,
    seed: int | None = None,
    deck: Sequence[str] | None = None,
    **options: Any,
) -> Game:
    """Deals a game. `deck` fixes the first shuffle: every card, top first."""
    rules = rules_of(game).settle(players, options)
    shuffles = [] if deck is None else [card_names("The deck", deck, rules.cards)]
    return restore(rules, seed_from(seed), shuffles)


def table_game(name: str, players: int, options: Mapping[str, object]) -> Game:
    """A game that the operating system shuffles, so that no player can work out a deal."""
    return restore(rules_of(name).settle(players, options), None)
