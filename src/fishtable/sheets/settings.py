"""Reads the rows above the header: which game it is, and its house rules."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fishtable.errors import SheetError, quote
from fishtable.sheets import go_fish, sushi_go, sushi_go_party
from fishtable.sheets.catalog import NOTATIONS
from fishtable.sheets.header import Column, Header
from fishtable.sheets.notation import Notation, switch
from fishtable.sheets.rows import Row, blame
from fishtable.text import keyword

LAST_ROUND_OPEN = switch("last_round_open", "Last round unfinished")


class _Line(NamedTuple):
    row: int
    key: str
    value: str


def read_settings(
    rows: list[Row], header: Header, warnings: list[str]
) -> tuple[Notation, dict[str, Any]]:
    lines = list(_lines(rows[: header.index]))
    notation = _notation_of(lines, header)
    options: dict[str, Any] = {}
    for line in lines:
        key = keyword(line.key)
        for setting in (*notation.settings, LAST_ROUND_OPEN):
            if key in (keyword(setting.option), keyword(setting.label)):
                with blame(line.row, setting.label):
                    value = setting.read(line.value)
                    if options.setdefault(setting.option, value) != value:
                        raise SheetError("a row above says otherwise. Keep one of them.")
                break
        else:
            if re.search("rule|loss|aftertie|secondplace", key) and line.value:
                labels = " and ".join(quote(setting.label) for setting in notation.settings)
                warnings.append(f"Row {line.row} was left out: a sheet can only set {labels}.")
    for setting in notation.settings:
        if setting.example and setting.option not in options:
            raise SheetError(
                f"Row {header.row.number}: {notation.rules.title} needs a row above this "
                f"header, such as '{setting.label}, {setting.example}'. "
                "For the original, add 'Game, Sushi Go'."
            )
    return notation, options


def _lines(rows: list[Row]) -> Iterator[_Line]:
    """From two cells, or from one that reads "Target: 10"."""
    for row in rows:
        key, *values = row.cells.values()
        key, *value = re.split("[:=]", key, maxsplit=1)
        yield _Line(row.number, key, ", ".join(filter(None, [*value, *values])).strip())


def _notation_of(lines: list[_Line], header: Header) -> Notation:
    by_title = {keyword(notation.rules.title): notation for notation in NOTATIONS.values()}
    for line in lines:
        if keyword(line.key) == "game" and keyword(line.value) in by_title:
            return by_title[keyword(line.value)]
    titles = [keyword(line.key) for line in lines if not line.value]
    if not header.where(Column.CARDS) and (header.where(Column.BOOKS) or "gofish" in titles):
        return go_fish.NOTATION
    if "sushigoparty" in titles or any(keyword(line.key) == "menu" for line in lines):
        return sushi_go_party.NOTATION
    return sushi_go.NOTATION
