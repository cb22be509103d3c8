"""The Sushi Go bots. docs/bots/sushi-go.md says how each one thinks."""

from fishtable.bots.sushi_go.easy import EasyBot
from fishtable.bots.sushi_go.hard import HardBot
from fishtable.bots.sushi_go.normal import NormalBot

BOTS = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
