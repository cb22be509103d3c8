"""Finds the commands, and turns bad input into one plain message and exit code 2."""

import importlib
import io
import pkgutil
import sys

import typer

from fishtable.cli import commands
from fishtable.errors import FishtableError


def build_app(wanted: str = "") -> typer.Typer:
    """Given the name of a command it loads only that one, which starts sooner."""
    app = typer.Typer(
        help="Sushi Go and Go Fish for game night. With no command, opens a table in the browser.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    names = [found.name for found in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        app.command(name)(importlib.import_module(f"{commands.__name__}.{name}").command)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name in another script must not end the program on an old console.
            stream.reconfigure(errors="replace")
    try:
        build_app(arguments[0])(arguments, prog_name="fishtable")
    except FishtableError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
