"""Sushi Go Party for PettingZoo. Importing this registers `fishtable/sushi_go_party-v0`."""

from typing import Any

from fishtable.envs.zoo import TogetherEnv, TurnEnv, register

__all__ = ["env", "parallel_env"]


def env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> TurnEnv:
    """The seats pick one after another, face down. Each choice after a reveal is a step."""
    return TurnEnv("sushi-go-party", players, reward, render_mode, options)


def parallel_env(
    players: int = 2, *, reward: str = "win", render_mode: str | None = None, **options: Any
) -> TogetherEnv:
    """All seats pick in one step. In a choice after a reveal, the others' actions are ignored."""
    return TogetherEnv("sushi-go-party", players, reward, render_mode, options)


register("sushi-go-party", aec=env, parallel=parallel_env)
