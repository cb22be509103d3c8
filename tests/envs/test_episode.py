import subprocess
import sys

import pytest

from fishtable.envs.stepping import win_reward


@pytest.mark.parametrize(
    ("winners", "rewards"),
    [
        (0b10, [-1, 1]),
        (0b11, [0, 0]),
        (0b001, [1, -1 / 2, -1 / 2]),
        (0b101, [1 / 4, -1 / 2, 1 / 4]),
        (0b0110, [-1 / 3, 1 / 3, 1 / 3, -1 / 3]),
    ],
)
def test_a_lone_win_is_one_and_the_seats_add_up_to_nothing(winners, rewards):
    players = len(rewards)
    assert [win_reward(winners, seat, players) for seat in range(players)] == pytest.approx(rewards)


WITHOUT_EXTRAS = """
import importlib, sys
sys.modules.update(dict.fromkeys(["pettingzoo", "gymnasium", "pyspiel"]))
import fishtable.envs.batch
for module in ["sushi_go_v0", "go_fish_v0", "sushi_go_party_v0", "solo", "openspiel"]:
    try:
        importlib.import_module(f"fishtable.envs.{module}")
    except ImportError as error:
        print(str(error).partition("run: ")[2])
"""


def test_a_missing_extra_says_what_to_install_and_a_batch_needs_none():
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_EXTRAS], text=True)
    extras = ["pettingzoo", "pettingzoo", "pettingzoo", "gymnasium", "openspiel"]
    assert printed.splitlines() == [f'pip install ".[{extra}]"' for extra in extras]
