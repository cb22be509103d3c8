"""The games as learning environments. All share one observation and one numbering of moves.

`batch` needs no extra. `sushi_go_v0`, `go_fish_v0` and `sushi_go_party_v0` need PettingZoo, `solo`
needs Gymnasium and `openspiel` needs OpenSpiel.
"""

from fishtable.envs.observations import action_of, layout, move_of, observe

__all__ = ["action_of", "layout", "move_of", "observe"]
