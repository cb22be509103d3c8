"""`fishtable join`: a user's bot at a live table."""

from typing import Annotated

import typer


def command(
    url: Annotated[
        str,
        typer.Argument(
            metavar="URL", help="The table's invite link, such as http://localhost:8642/t/K7RWM."
        ),
    ],
    bot: Annotated[
        str,
        typer.Option(metavar="FILE.py:CLASS", help="Or module:Class, or a level such as hard."),
    ],
    name: Annotated[
        str | None, typer.Option(help="What the table calls it. Default: its class.")
    ] = None,
    stay: Annotated[
        bool, typer.Option("--stay", help='Follow "Play again" to the next game, until Ctrl-C.')
    ] = False,
) -> None:
    """Seat your own bot at a live table.

    The bot runs here, not on the server. The same class works in `fishtable arena`.
    """
    from fishtable.arena.entrants import Entrant
    from fishtable.cli.visitor import Visitor
    from fishtable.live.names import LONGEST_NAME

    visitor = Visitor(url, Entrant.named(bot))
    visitor.sit_down(name or bot.rpartition(":")[2][:LONGEST_NAME])
    visitor.play(stay=stay)
