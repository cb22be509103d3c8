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
