from collections import Counter

import pytest

import fishtable
from fishtable import OptionError, score_game, score_round
from tests.games.playing import played
from tests.games.sushi_go.setups import SETUPS


def cards(text):
    return [part.split() for part in text.split("/")]


def icons(*counts):
    return [["maki1"] * count for count in counts]


def pudding_points(*counts, **options):
    nothing = [[] for _ in counts]
    return score_game([[["pudding"] * n for n in counts], nothing, nothing], **options).totals


def test_the_deck_has_the_right_number_of_each_card():
    assert Counter(fishtable.new_game("sushi-go", 2).shuffles[0]) == {
        **{"tempura": 14, "sashimi": 14, "dumpling": 14, "maki1": 6, "maki2": 12, "maki3": 8},
        **{"egg": 5, "salmon": 10, "squid": 5, "wasabi": 6, "chopsticks": 4, "pudding": 10},
    }


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("tempura", [0, 0, 5, 5, 10, 10, 15, 15]),
        ("sashimi", [0, 0, 0, 10, 10, 10, 20, 20]),
        ("dumpling", [0, 1, 3, 6, 10, 15, 15, 15]),
        ("egg", [0, 1, 2, 3, 4, 5, 6, 7]),
        ("wasabi", [0] * 8),
        ("chopsticks", [0] * 8),
        ("pudding", [0] * 8),
    ],
)
def test_points_for_none_to_seven_of_a_kind(card, points):
    assert [score_round([[card] * count, []])[0] for count in range(8)] == points


@pytest.mark.parametrize(
    ("tableau", "points"),
    [
        ("wasabi squid", 9),
        ("squid wasabi", 3),
        ("wasabi tempura egg", 3),
        ("wasabi egg squid", 6),
        ("wasabi wasabi salmon", 6),
        ("wasabi wasabi salmon squid salmon", 17),
    ],
)
def test_the_next_nigiri_after_a_wasabi_is_tripled(tableau, points):
    assert score_round([tableau.split(), []]) == [points, 0]


def test_a_wasabi_does_not_outlast_its_round():
    assert score_game([cards("wasabi /"), cards("squid /")]).totals == [3, 0]


def test_most_maki_icons_score_6_and_second_most_3():
    assert score_round(cards("maki1 maki1 / maki3 / maki1 / maki2 maki2")) == [0, 3, 0, 6]


def test_a_tie_for_most_maki_leaves_no_second_place():
    assert score_round(cards("maki3 / maki2 maki1 / maki1")) == [3, 3, 0]


def test_a_house_rule_keeps_second_place_after_a_tie():
    assert score_round(icons(3, 3, 1), second_place_after_tie=True) == [3, 3, 3]


def test_tied_players_split_maki_points_and_drop_the_remainder():
    assert score_round(icons(5, 3, 3, 2)) == [6, 1, 1, 0]
    assert score_round(icons(2, 2, 2, 2)) == [1, 1, 1, 1]


def test_no_icons_win_no_place():
    assert score_round(icons(4, 0)) == [6, 0]
    assert score_round(icons(0, 0, 0)) == [0, 0, 0]


def test_tied_players_split_pudding_points_towards_zero():
    assert pudding_points(4, 3, 0, 0) == [6, 0, -3, -3]
    assert pudding_points(2, 0, 0, 0, 0) == [6, -1, -1, -1, -1]
    assert pudding_points(2, 2, 2, 2, 1) == [1, 1, 1, 1, -6]


def test_nobody_scores_when_all_have_the_same_puddings():
    assert pudding_points(3, 3, 3) == [0, 0, 0]
    assert pudding_points(1, 1) == [0, 0]


def test_two_players_lose_nothing_for_puddings_except_by_house_rule():
    assert pudding_points(1, 0) == [6, 0]
    assert pudding_points(1, 0, two_player_pudding_loss=True) == [6, -6]


def test_puddings_count_only_once_there_are_three_rounds():
    result = score_game([cards("pudding /")] * 2)
    assert (result.totals, result.winners) == ([0, 0], [0, 1])


def test_more_puddings_break_a_tie():
    eggs = [["egg"] * count for count in (36, 40, 40, 24)]
    result = score_game([eggs, [["pudding"] * count for count in range(4)], [[]] * 4])
    assert (result.totals, result.winners) == ([30, 40, 40, 30], [2])


def test_a_tie_after_puddings_is_shared():
    assert score_game([cards("egg / egg /")] * 3).winners == [0, 1]


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_the_scorecard_agrees_with_a_played_game(players, options):
    for seed in range(60):
        game = played("sushi-go", players, seed, **options)
        view = game.view(None).to_dict()
        result = score_game([each["tableaus"] for each in view["rounds"]], **options)
        assert (result.totals, result.winners) == (game.scores, game.winners)
        assert result.pudding_points == view["pudding_points"]
        assert view["won_on_tiebreak"] == (game.scores.count(max(game.scores)) > len(game.winners))


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        ([], "1 to 3 rounds, not 0"),
        ([cards("/")] * 4, "1 to 3 rounds, not 4"),
        ([cards("/"), cards("//")], "Round 2 has cards for 3 players"),
        ([cards("egg / maki")], "Seat 1's cards in round 1: there is no card 'maki'"),
        ([["egg", "egg"]], "must be a list, not 'egg'"),
    ],
)
def test_cards_that_cannot_be_scored_are_refused(rounds, cause):
    with pytest.raises(OptionError, match=cause):
        score_game(rounds)
