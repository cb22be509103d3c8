"""Draws how each bot's share of the wins settled as a match went on."""

from pathlib import Path

from fishtable.arena.standings import Standings
from fishtable.errors import OptionError
from fishtable.extras import from_extra

FORMATS = (".png", ".svg", ".pdf")


def check_can_plot(path: Path) -> None:
    """Called before the match, so that a long one is not played for nothing."""
    with from_extra("plot", "A plot"):
        import matplotlib  # noqa: F401
    if path.suffix.lower() not in FORMATS:
        raise OptionError(f"The plot's file name must end in one of {', '.join(FORMATS)}.")
    if not path.parent.is_dir():
        raise OptionError(f"There is no folder {path.parent} to put the plot in.")


def save_plot(standings: Standings, title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.5), dpi=150, layout="constrained")
    axes = figure.subplots()
    for index, row in enumerate(standings.rows):
        shares = [*(point[index] for point in standings.history), row.share]
        games = [share.games for share in shares]
        low, high = zip(*(share.interval() for share in shares), strict=True)
        # Matplotlib reads $ as mathematics, and hides a label that starts with an underscore.
        label = f" {row.bot}: {row.share.mean:.1%}".replace("$", r"\$")
        axes.plot(games, [share.mean for share in shares], label=label)
        axes.fill_between(games, low, high, alpha=0.15)
    axes.axhline(1 / len(standings.rows), color="grey", linestyle=":")
    axes.set(title=title, xlabel="Games", ylabel="Share of wins, with 95% interval", ylim=(0, 1))
    axes.margins(x=0)
    axes.legend()
    try:
        figure.savefig(path)
    except OSError as error:
        raise OptionError(f"Cannot write the plot to {path}: {error.strerror}.") from None
