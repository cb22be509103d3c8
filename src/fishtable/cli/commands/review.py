"""`fishtable review`: a finished game, move by move."""

import json
from pathlib import Path
from typing import Annotated

import typer


def command(
    record: Annotated[
        Path,
        typer.Argument(
            metavar="RECORD", help="A game's JSON file, or - for standard input.", readable=False
        ),
    ],
    every_move: Annotated[
        bool, typer.Option("--all", help="List every move with its hand, not only the key ones.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Go over a finished game: chances move by move, and what mattered.

    Records come from `fishtable play`, `fishtable arena --records` and the review page.
    """
    from fishtable.cli.output import progress_bar, say_if_interpreted
    from fishtable.cli.record_files import read_record
    from fishtable.cli.review_report import print_review
    from fishtable.coach import review

    contents = read_record(record)
    with progress_bar() as bar:
        task = bar.add_task("Reviewing")
        result = review(
            contents, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )
    say_if_interpreted()
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        print_review(result, every_move=every_move)
