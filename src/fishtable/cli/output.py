"""Printing for people."""

import sys
import unicodedata

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from fishtable._build import why_interpreted


def new_console(*, stderr: bool = False) -> Console:
    """It reads no markup, so a name such as `[red]` stays text. It honours `NO_COLOR`."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    """Someone's text, without the characters that would steer a terminal."""
    return "".join(
        "\ufffd" if unicodedata.category(each) in ("Cc", "Cs") or each in _REORDERING else each
        for each in text
    )


_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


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
