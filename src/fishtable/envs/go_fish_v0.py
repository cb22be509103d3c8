"""Go Fish for PettingZoo. Importing this registers `fishtable/go_fish-v0`."""

from typing import Any

from fishtable.envs.zoo import TurnEnv, register

__all__ = ["env"]


def env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> TurnEnv:
    """One ask a step. After a catch the same agent is selected again."""
    return TurnEnv("go-fish", players, reward, render_mode, options)


register("go-fish", aec=env)
