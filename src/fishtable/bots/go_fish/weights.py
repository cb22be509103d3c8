"""The fitted networks. training/go_fish/fit.py writes weights.json."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fishtable.bots.go_fish.judgement import Network
from fishtable.games.go_fish.rules import GoFish

FILE = Path(__file__).with_name("weights.json")
HIT = 6
"""The place, in an ask's row, of its chance to hit."""


@dataclass(frozen=True)
class Weights:
    asks: Network
    """How much an ask appeals to a seat, on what that seat knows."""
    ranks: Network
    """How many books of a rank a seat will make, on a deal with every hand filled in."""
    sharpness: float
    """How surely a lead in likely books turns into a win."""


@cache
def likeliest_ask() -> Network:
    """The plain way to play, and the way most people try to: ask where a hit is likeliest."""
    units = [[0] * 40 for _ in range(32)]
    units[0][HIT] = 1000
    return Network(units, [30_000] + [0] * 31)


def style_of(rules: GoFish) -> str:
    """These games are played so differently that each has its own weights."""
    if rules.book == 2:
        return "pairs"
    return "duel" if rules.players == 2 else "group"


@cache
def weights_for(style: str) -> Weights:
    fitted = json.loads(FILE.read_text(encoding="utf-8"))[style]
    return Weights(Network(**fitted["asks"]), Network(**fitted["ranks"]), fitted["sharpness"])
