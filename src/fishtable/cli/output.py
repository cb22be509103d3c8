"""Printing for people."""

import sys

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from fishtable._build import why_interpreted


def new_console(*, stderr: bool = False) -> Console:
    """It reads no markup, so a name such as `[red]` stays text. It honours `NO_COLOR`."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def progress_bar() -> Progress:
    """On standard error, and only in a terminal."""
    console = new_console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


def say_if_interpreted() -> None:
    if reason := why_interpreted():
        print(reason, file=sys.stderr)
