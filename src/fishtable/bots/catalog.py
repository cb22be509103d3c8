"""The bots, by game and level. A game's bots are `BOTS` in the subpackage named after it."""

from typing import Literal, get_args

from fishtable._build import is_compiled
from fishtable.bots.base import Bot, RandomBot
from fishtable.games.catalog import module_of, rules_of
from fishtable.games.checks import one_of, seed_from

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
# Interpreted rules are about a hundred times slower.
INTERPRETED_EFFORT = 0.03


def new_bot(game: str, level: str, *, seed: int | None = None) -> Bot:
    """A bot of level `random`, `easy`, `normal` or `hard`. The same seed makes the same moves."""
    name = rules_of(game).name
    kind: type[Bot] = RandomBot
    if one_of("The level", level, LEVELS) != "random":
        kind = module_of("fishtable.bots", name).BOTS[level]
    return kind(name, seed_from(seed))


def effort_while_people_wait() -> float:
    return 1.0 if is_compiled() else INTERPRETED_EFFORT


def table_bot(game: str, level: str, *, seed: int | None = None) -> Bot:
    """A bot that people wait for: where the rules run interpreted, it searches less."""
    bot = new_bot(game, level, seed=seed)
    bot.effort = effort_while_people_wait()
    return bot
