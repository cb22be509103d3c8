"""The games for OpenSpiel.

Importing this registers `fishtable_sushi_go`, `fishtable_sushi_go_turns` and `fishtable_go_fish`.
"""

from fishtable.extras import from_extra

with from_extra("openspiel"):
    import pyspiel

    from fishtable.envs.openspiel.go_fish import GoFishGame
    from fishtable.envs.openspiel.sushi_go import SushiGoGame, SushiGoTurnsGame

__all__: list[str] = []

for _game in (SushiGoGame, SushiGoTurnsGame, GoFishGame):
    pyspiel.register_game(_game.game_type(), _game)
