"""`fishtable score`: a game played with real cards, from its sheet."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fishtable.cli.arguments import HouseRules, house_rules


def command(
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV, TSV or .xlsx file.", readable=False)
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the players, totals and winners, as JSON.")
    ] = False,
    option: HouseRules = None,
    tab: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which tab of a workbook holds the game.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a text file, if names come out wrong.")
    ] = None,
) -> None:
    """Score a game of real cards that was typed into a sheet.

    \b
    Give each player a row for each round, with the cards in the order played:
      Round,Player,Cards
      1,Ana,"wasabi, squid, tempura x2, maki2"
      1,Ben,"3 sashimi, maki3, pudding"

    \b
    For Go Fish, head the last column Books. House rules and a Party menu go above the header:
      Second place after tie,yes
      Menu,Party Sampler
    """
    from fishtable.cli.score_report import print_scores
    from fishtable.sheets import read_file, read_sheet

    written = read_sheet(read_file(sheet), encoding=encoding, tab=tab)
    print_scores(replace(written, options=written.options | house_rules(option)), as_json=as_json)
