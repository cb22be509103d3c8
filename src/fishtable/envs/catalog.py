"""Each game's encoding."""

from functools import lru_cache

from fishtable.envs.encoding import Encoding
from fishtable.envs.go_fish.encoding import GoFishEncoding
from fishtable.envs.sushi_go.encoding import SushiGoEncoding
from fishtable.envs.sushi_go_party.encoding import PartyEncoding
from fishtable.games.rules import Rules

ENCODINGS: dict[str, type[Encoding]] = {
    "sushi-go": SushiGoEncoding,
    "go-fish": GoFishEncoding,
    "sushi-go-party": PartyEncoding,
}


@lru_cache(maxsize=256)
def encoding_of(rules: Rules) -> Encoding:
    return ENCODINGS[rules.name](rules)
