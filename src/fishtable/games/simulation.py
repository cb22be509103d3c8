"""Many random games, as fast as the rules go."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fishtable.errors import OptionError
from fishtable.games.catalog import rules_of
from fishtable.games.chance import Dealer, Rng
from fishtable.games.checks import seed_from, whole_number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_GAMES = 1_000_000_000
# Python sees Ctrl-C only between compiled calls.
GAMES_PER_CALL = 256


@dataclass(frozen=True, eq=False)
class Simulation:
    scores: "NDArray[np.int32]"
    """Final scores, games × players."""


def simulate(
    game: str, players: int, *, games: int, seed: int | None, **options: Any
) -> Simulation:
    """Plays whole games on one thread, each move uniform over the legal ones."""
    import numpy as np  # a tenth of a second, which scoring a sheet should not pay

    rules = rules_of(game).settle(players, options)
    count = whole_number("games", games, 0, MOST_GAMES)
    rng = Rng(seed_from(seed))
    position = rules.new_position(Dealer(rng))
    try:
        scores = np.empty((count, rules.players), dtype=np.int32)
    except MemoryError:
        raise OptionError(f"The scores of {count:,} games do not fit in memory.") from None
    for first in range(0, count, GAMES_PER_CALL):
        rows = scores[first : first + GAMES_PER_CALL]
        rows.flat[:] = position.random_games(len(rows), rng)
    return Simulation(scores)
