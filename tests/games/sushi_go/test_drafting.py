from collections import Counter
from itertools import permutations

import pytest

import fishtable
from fishtable import IllegalMoveError
from fishtable.games.sushi_go.cards import COPIES
from tests.games.playing import played, positions

FIRST = "chopsticks chopsticks egg tempura tempura tempura sashimi sashimi maki1 pudding"
SECOND = "chopsticks wasabi squid dumpling dumpling dumpling maki2 maki3 salmon pudding"


def dealt():
    top = [card for pair in zip(FIRST.split(), SECOND.split(), strict=True) for card in pair]
    return fishtable.new_game(
        "sushi-go", 2, deck=[*top, *(Counter(COPIES) - Counter(top)).elements()]
    )


def after(*turns):
    game = dealt()
    for turn in turns:
        for seat, move in enumerate(turn.split()):
            game.play(seat, move)
    return game


def everyone_picks(game):
    for seat in game.to_move:
        game.play(seat, game.legal_moves(seat)[0])


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 9), (4, 8), (5, 7)])
def test_each_round_is_dealt_one_at_a_time_from_what_is_left(players, size):
    game = fishtable.new_game("sushi-go", players, seed=1)
    for number in range(3):
        cards = game.shuffles[0][number * players * size :][: players * size]
        for seat in range(players):
            assert sorted(game.view(seat).hand) == sorted(cards[seat::players])
        for _ in range(size):
            everyone_picks(game)
    assert game.over
    assert len(game.shuffles) == 1


def test_a_pick_stays_face_down_until_the_last_one_is_in():
    game, other = after("egg"), after("pudding")
    assert game.to_move == [1]
    assert game.view(0).picked == "egg"
    assert (game.view(1), game.view(None)) == (other.view(1), other.view(None))
    with pytest.raises(IllegalMoveError, match="waits for seat 1"):
        game.play(0, "pudding")


@pytest.mark.parametrize(("passing", "steps"), [("left", [1, 1, 1]), ("both-ways", [1, -1, 1])])
def test_hands_pass_the_chosen_way(passing, steps):
    game = fishtable.new_game("sushi-go", 3, seed=2, passing=passing)
    for step in steps:
        hand = game.view(0).hand
        everyone_picks(game)
        assert game.view(step % 3).hand == hand[1:]
        for _ in range(8):
            everyone_picks(game)


def test_a_seat_knows_the_hands_it_has_held_and_no_other():
    game = fishtable.new_game("sushi-go", 4, seed=3)
    everyone_picks(game)
    assert game.view(0).known_hands == (game.view(0).hand, game.view(1).hand, None, None)
    samples = [game.view(0).sample(seed) for seed in range(8)]
    assert [len({each.view(seat).hand for each in samples}) > 1 for seat in range(4)] == [
        *(False, False, True, True)
    ]


def test_a_sample_draws_other_players_face_down_picks_anew():
    view = after("egg salmon", "squid").view(1)
    assert len({view.sample(seed).view(0).picked for seed in range(12)}) > 2


def test_chopsticks_take_any_two_cards_and_go_back_into_the_hand():
    game = after("chopsticks salmon")
    hand = game.view(0).hand
    pairs = set(permutations(hand, 2))
    assert set(game.legal_moves(0)) == {*hand, *map("+".join, pairs)}
    for pair in pairs:
        twin = game.copy()
        twin.play(0, "+".join(pair))
        twin.play(1, "egg")
        assert twin.view(0).tableaus[0] == pair
        assert Counter(twin.view(1).hand) == Counter([*hand, "chopsticks"]) - Counter(pair)


@pytest.mark.parametrize(("move", "points"), [("wasabi+squid", 9), ("squid+wasabi", 3)])
def test_two_cards_land_in_the_order_named(move, points):
    view = after("chopsticks salmon", f"{move} egg").view(0).to_dict()
    assert view["points"][0]["nigiri"] == points
    assert view["on_wasabi"][0] == [[0, 1]] * (points == 9)


def test_the_earliest_chopsticks_go_back():
    game = after("chopsticks salmon", "squid egg", "chopsticks maki2", "dumpling+dumpling maki1")
    assert game.view(0).tableaus[0] == ("squid", "chopsticks", "dumpling", "dumpling")


def test_only_the_last_card_of_a_hand_is_forced():
    for game in positions(dealt(), 1):
        for seat in game.to_move:
            hand = game.view(seat).hand
            assert game.forced_move(seat) == (hand[0] if len(hand) == 1 else None)
            assert len(hand) > 1 or game.legal_moves(seat) == list(hand)


def test_scores_hold_finished_rounds_alone():
    assert after("egg squid").scores == [0, 0]
    game = played("sushi-go", 2, 0, moves=25)
    assert game.scores == game.view(0).to_dict()["rounds"][0]["totals"] != [0, 0]


def test_a_view_says_what_each_card_would_add():
    gains = after("tempura wasabi").view(1).to_dict()["gains"]
    assert (gains["egg"], gains["tempura"], gains["maki1"]) == (3, 0, 0)


@pytest.mark.parametrize(
    ("turns", "move", "cause"),
    [
        ([], "squid", "Seat 0 cannot pick squid: it holds none."),
        ([], "egg+tempura", "no chopsticks on the table"),
        ([], "chopsticks+egg", "no chopsticks on the table"),
        ([], "tempora", "no card 'tempora'. Did you mean 'tempura'"),
        ([], 3, "A move is text such as 'tempura', not 3"),
        (["chopsticks salmon"], "squid+squid", "cannot pick squid twice"),
        (["chopsticks salmon"], "dumpling+dumpling+dumpling", "one card, or two"),
    ],
)
def test_a_refusal_names_its_cause(turns, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(*turns).play(0, move)
