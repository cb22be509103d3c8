"""The Go Fish bots."""

from fishtable.bots.base import Bot
from fishtable.bots.go_fish.hard import HardBot
from fishtable.bots.go_fish.simple import EasyBot, NormalBot

BOTS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}

__all__ = ["BOTS"]
