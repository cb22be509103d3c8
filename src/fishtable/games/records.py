"""Reads a record back into the game that it describes."""

from collections.abc import Mapping
from typing import Any

from fishtable.errors import IllegalMoveError, OptionError, RecordError, quote
from fishtable.games.catalog import rules_of
from fishtable.games.checks import as_int, card_names, list_of, seed_from
from fishtable.games.game import RECORD_FORMAT, Game, restore


def replay(record: Mapping[str, Any]) -> Game:
    """The game that a record describes, finished or not. Raises `RecordError` if there is none."""
    _check_outline(record)
    try:
        return _play_through(record)
    except OptionError as error:
        raise RecordError(f"The record cannot be replayed. {error}") from None


def _check_outline(record: object) -> None:
    if not isinstance(record, Mapping):
        raise RecordError(f"A record is the dict that game.record() gives, not {quote(record)}.")
    if "format" in record and as_int(record["format"]) is None:
        raise RecordError(f"A record's format is a whole number, not {quote(record['format'])}.")
    if record.get("format", RECORD_FORMAT) != RECORD_FORMAT:
        raise RecordError(
            f"The record has format {quote(record['format'])}, and this version of Fishtable "
            f"reads format {RECORD_FORMAT}. A newer version may read it."
        )
    for key in ("format", "game", "players", "options", "shuffles", "moves"):
        if key not in record:
            raise RecordError(f"The record has no {key!r}.")


def _play_through(record: Mapping[str, Any]) -> Game:
    rules = rules_of(record["game"]).settle(record["players"], record["options"])
    seed = None if record.get("seed") is None else seed_from(record["seed"])
    shuffles = [
        card_names(f"Shuffle {number}", cards, rules.cards)
        for number, cards in enumerate(list_of("'shuffles'", record["shuffles"]), 1)
    ]
    game = restore(rules, seed, shuffles)
    for number, entry in enumerate(list_of("'moves'", record["moves"]), 1):
        if not isinstance(entry, list | tuple) or len(entry) != 2:
            raise RecordError(f"Move {number} must be [seat, move], not {quote(entry)}.")
        try:
            game.play(*entry)
        except IllegalMoveError as error:
            # Past a missing shuffle the cards are made up, so the move is not to blame.
            if len(game.shuffles) > len(shuffles):
                break
            raise RecordError(f"Move {number} of the record is not legal. {error}") from None
    if len(game.shuffles) > len(shuffles):
        raise RecordError(f"The record lacks shuffle {len(shuffles) + 1}, which its game needs.")
    if len(game.shuffles) < len(shuffles):
        raise RecordError(f"The record's moves end before its shuffle {len(game.shuffles) + 1}.")
    return game
