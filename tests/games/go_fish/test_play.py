from collections import Counter

import pytest

import fishtable
from fishtable import IllegalMoveError
from fishtable.games.go_fish.cards import RANKS
from tests.games.playing import played, positions


def dealt(hands, stock="", **options):
    """A game from ranks: the hands between slashes, and the top of the stock."""
    rows = [hand.split() for hand in hands.split("/")]
    left = {rank: list("CDHS" * options.get("decks", 1)) for rank in RANKS}
    top = [rank for one_each in zip(*rows, strict=True) for rank in one_each] + stock.split()
    deck = [rank + left[rank].pop() for rank in top]
    deck += [rank + suit for rank in reversed(RANKS) for suit in left[rank]]
    return fishtable.new_game("go-fish", len(rows), deck=deck, hand_size=len(rows[0]), **options)


def ask(game, move):
    """Plays a move, and tells what followed as the mover saw it."""
    seat = game.to_move[0]
    before = len(game.view(seat).events)
    game.play(seat, move)
    return [tuple(event.values()) for event in game.view(seat).to_dict()["events"][before:]]


def ranks(game, seat):
    return " ".join(card[:-1] for card in game.view(seat).hand)


def fours(text):
    return " ".join(rank for rank in text.split() for _ in range(4))


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, [7, 7, 5, 5, 5, 5, 5, 4, 4, 3, 3]),
        ({"decks": 2}, [7, 7, 5, 5, 5, 5, 5, 5, 5, 5, 5]),
        ({"rules": "classic"}, [7, 5, 5, 5, 5]),
        ({"rules": "classic", "decks": 2}, [7, 5, 5, 5, 5]),
    ],
)
def test_the_hand_size_follows_the_preset(options, sizes):
    for players, size in enumerate(sizes, 2):
        assert len(fishtable.new_game("go-fish", players, **options).view(0).dealt) == size


def test_a_hit_hands_over_all_of_the_rank_and_earns_another_ask():
    game = dealt("5 6 7 / 5 5 8")
    assert ask(game, "5@1") == [("ask", 0, 1, "5", 2)]
    assert (ranks(game, 0), ranks(game, 1), game.to_move) == ("5 5 5 6 7", "8", [0])


def test_a_missed_draw_stays_secret_and_ends_the_turn():
    game, other = dealt("5 6 / 7 8", "9"), dealt("5 6 / 7 8", "J")
    assert ask(game, "5@1") == [("ask", 0, 1, "5", 0), ("draw", 0, "9", False)]
    ask(other, "5@1")
    assert (game.view(1), game.view(None)) == (other.view(1), other.view(None))
    draw = {"type": "draw", "seat": 0, "rank": None, "lucky": False}
    assert game.view(1).to_dict()["events"][-1] == draw
    assert game.to_move == [1]


def test_a_lucky_draw_is_shown_and_earns_another_ask():
    game = dealt("5 6 / 7 8", "5")
    ask(game, "5@1")
    draw = {"type": "draw", "seat": 0, "rank": "5", "lucky": True}
    assert game.view(1).to_dict()["events"][-1] == draw
    assert game.to_move == [0]


def test_a_book_made_by_an_unlucky_draw_is_laid_and_the_turn_still_ends():
    game = dealt("5 9 9 9 / 7 7 8 8", "9")
    assert ask(game, "5@1")[-1] == ("book", 0, "9")
    assert (game.scores, game.to_move) == ([1, 0], [1])


@pytest.mark.parametrize(
    ("options", "seat"), [({}, 1), ({"next_player": "asked"}, 2), ({"rules": "classic"}, 2)]
)
def test_who_is_next_after_a_miss(options, seat):
    game = dealt("5 / 6 / 7", "9", **options)
    ask(game, "5@2")
    assert game.to_move == [seat]


def test_dealt_books_are_laid_first_in_seat_order():
    view = dealt("K K 2 3 4 / 5 5 5 5 6", book=2).view(None).to_dict()
    assert [(each["seat"], each["rank"]) for each in view["events"]] == [
        (0, "K"),
        (1, "5"),
        (1, "5"),
    ]
    assert view["scores"] == [1, 2]


@pytest.mark.parametrize(("refill", "hand"), [("now", "9"), ("on-turn", "")])
def test_a_dealt_hand_that_is_all_books_refills_like_any_other(refill, hand):
    game = dealt("5 6 / 7 8 / K K", "9", book=2, refill=refill)
    assert (ranks(game, 2), game.to_move) == (hand, [0])


def test_with_two_decks_a_book_is_four_cards_and_the_rest_stay():
    game = dealt("5 5 5 6 / 5 5 5 7", decks=2)
    ask(game, "5@1")
    assert (ranks(game, 0), game.scores) == ("5 5 6", [1, 0])
    assert sum(played("go-fish", 3, 0, decks=2).scores) == 26


def test_when_both_hands_are_empty_the_one_who_was_asked_refills_first():
    game = dealt("5 / 5", "8 9", book=2)
    assert ask(game, "5@1")[1:] == [
        ("book", 0, "5"),
        ("draw", 1, None, False),
        ("draw", 0, "9", False),
    ]
    assert (ranks(game, 1), game.to_move) == ("8", [0])


def test_refilling_on_turn_leaves_a_hand_empty_and_safe_from_asks_until_its_turn():
    game = dealt("5 / 5 / 7", "8 9 10", book=2, refill="on-turn")
    assert ask(game, "5@1")[-1] == ("draw", 0, "8", False)
    assert game.legal_moves(0) == ["8@2"]
    with pytest.raises(IllegalMoveError, match="seat 1, which has no cards"):
        game.play(0, "8@1")
    ask(game, "8@2")
    assert (ranks(game, 1), game.to_move) == ("10", [1])


def test_a_turn_with_nobody_to_ask_goes_on_clockwise():
    game = dealt("5 6 / 5 6", "8 9", book=2, refill="on-turn")
    ask(game, "5@1")
    ask(game, "6@1")
    assert (ranks(game, 0), game.to_move, game.legal_moves(1)) == ("8", [1], ["9@0"])


def test_a_player_with_no_cards_and_no_stock_is_skipped():
    game = dealt(f"{fours('A 2 3')} 4 / {fours('5 6 8')} 4 / {fours('9 10')} 4 4 J 7 7 / "
                 f"{fours('Q K')} J J J 7 7")  # fmt: skip
    ask(game, "4@1")
    ask(game, "4@2")
    assert (game.to_move, game.legal_moves(2)) == ([2], ["7@3", "J@3"])


def stubborn(**options):
    """Each seat holds two ranks that the next seat but one lacks, and there is no stock."""
    return dealt(
        f"{fours('A 2')} 10 10 10 J J / {fours('3 4')} 10 J J Q Q / "
        f"{fours('5 6')} Q Q K K 9 / {fours('7 8')} K K 9 9 9",
        **options,
    )


def test_a_miss_with_an_empty_stock_draws_nothing_and_ends_the_turn():
    game = stubborn()
    assert ask(game, "10@2") == [("ask", 0, 2, "10", 0)]
    assert game.to_move == [1]


def test_500_misses_in_a_row_end_the_round():
    game = stubborn()
    misses = ["J@2", "J@3", "K@0", "K@1"]
    for move in [*misses * 50, "10@1", *misses * 125]:
        assert not game.over
        game = game.copy()  # as a table does
        game.play(game.to_move[0], move)
    assert (game.scores, game.winners) == ([3, 2, 2, 2], [0])


def test_the_misses_that_ended_one_round_do_not_count_in_the_next():
    game = stubborn(target=4)
    for move in ["J@2", "J@3", "K@0", "K@1"] * 125:
        game.play(game.to_move[0], move)
    assert (game.view(None).round, game.to_move) == (2, [1])


def test_a_round_can_end_before_any_ask_and_ties_are_shared():
    assert dealt("5 5 / 7 7", book=2, round_end="first-out").winners == [0, 1]


def test_first_out_ends_once_the_books_of_the_ask_are_laid():
    game = dealt("5 6 / 5 7", book=2, rules="classic", stock="7")
    ask(game, "5@1")
    assert ask(game, "6@1")[-1] == ("draw", 0, "7", False)
    assert ask(game, "7@0")[-1] == ("book", 1, "7")
    assert (game.over, game.scores) == (True, [1, 1])


def test_first_out_ends_when_the_stock_is_empty():
    assert fishtable.new_game("go-fish", 2, seed=0, rules="classic", hand_size=26).over
    for game in positions(fishtable.new_game("go-fish", 4, seed=0, rules="classic"), 0):
        view = game.view(None)
        assert game.over == (view.stock == 0 or 0 in view.hand_sizes)


def test_rounds_repeat_to_the_target_and_the_start_moves_on():
    game = played("go-fish", 3, 1, target=20)
    view = game.view(0)
    totals = [each["totals"] for each in view.to_dict()["rounds"]]
    assert game.scores == [sum(column) for column in zip(*totals, strict=True)]
    assert max(sum(column[:-1]) for column in zip(*totals, strict=True)) < 20 <= max(game.scores)
    assert len(set(game.shuffles)) == view.round > 3
    starters = [next(e.seat for e in each.events if hasattr(e, "got")) for each in view.rounds]
    assert starters == [number % 3 for number in range(view.round)]


def test_reaching_the_target_exactly_is_enough():
    best = max(played("go-fish", 2, 1).scores)
    assert played("go-fish", 2, 1, target=best).view(0).round == 1
    assert played("go-fish", 2, 1, target=best + 1).view(0).round == 2


def test_a_game_has_100_rounds_at_most():
    game = fishtable.new_game("go-fish", 2, seed=0, rules="classic", hand_size=26, target=10**6)
    assert (game.over, game.view(0).round) == (True, 100)


def test_a_sample_keeps_what_asks_proved_and_spreads_the_rest():
    game = dealt("5 6 7 / 8 9 10 / 5 J Q", "2 3")
    ask(game, "5@1")
    ask(game, "8@2")
    hands = [ranks(game.view(0).sample(seed), 1).split() for seed in range(150)]
    assert all("8" in hand and hand.count("5") <= 1 for hand in hands)
    assert Counter(rank for hand in hands for rank in hand).keys() == set(RANKS)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("9@1", "Seat 0 cannot ask for 9s: it holds none."),
        ("K@1", "cannot ask for kings"),
        ("5@0", "cannot ask itself"),
        ("5@2", "no seat '2'"),
        ("5@-1", "no seat '-1'"),
        ("11@1", "no rank '11'"),
        ("5", "such as '5@1'"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        dealt("5 6 / 7 8").play(0, move)
