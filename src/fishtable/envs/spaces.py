"""A layout as Gymnasium's spaces, which PettingZoo uses too."""

from typing import Any

import numpy as np
from gymnasium import spaces

from fishtable.envs.encoding import Layout


def observation_space(layout: Layout) -> "spaces.Space[Any]":
    return spaces.Dict(
        {
            "observation": spaces.Box(layout.low, layout.high, dtype=np.float32),
            "action_mask": spaces.Box(0, 1, (layout.actions,), dtype=np.int8),
        }
    )


def action_space(layout: Layout) -> "spaces.Discrete[Any]":
    return spaces.Discrete(layout.actions)
