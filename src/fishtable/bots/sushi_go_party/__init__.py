"""The Sushi Go Party bots. docs/bots/sushi-go-party.md says how each one thinks."""

from fishtable.bots.sushi_go_party.easy import EasyBot

BOTS = {"easy": EasyBot, "normal": EasyBot, "hard": EasyBot}
