"""Sushi Go for PettingZoo. Importing this registers `fishtable/sushi_go-v0`."""

from typing import Any

from fishtable.envs.zoo import TogetherEnv, TurnEnv, register

__all__ = ["env", "parallel_env"]


def env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> TurnEnv:
    """The seats pick one after another, face down."""
    return TurnEnv("sushi-go", players, reward, render_mode, options)


def parallel_env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> TogetherEnv:
    """All seats pick in one step."""
    return TogetherEnv("sushi-go", players, reward, render_mode, options)


register("sushi-go", aec=env, parallel=parallel_env)
