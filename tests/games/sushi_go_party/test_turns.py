import pytest

from fishtable import IllegalMoveError, replay
from tests.games.sushi_go_party.staging import finish_round, points, stage, tableau, told, turn


def prompt(game, seat=None):
    return game.view(seat).prompt


def refused(game, seat, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(seat, move)


# Chopsticks and calls


def test_chopsticks_take_a_second_card_after_the_reveal_and_go_into_the_hand():
    game = stage("chopsticks1 -", "wasabi+chopsticks1 egg", hands=["squid"])
    assert (game.to_move, prompt(game).type) == ([0], "chopsticks")
    assert tableau(game, 1).endswith("egg")
    refused(game, 0, "chopsticks1", "it holds none")
    game.play(0, "squid")
    assert (tableau(game, 0), points(game, "nigiri")[0]) == ("wasabi squid", 9)
    assert "chopsticks1" in game.view(1).hand


def test_a_call_is_fixed_with_the_pick_and_must_be_carried_out():  # R1
    game = stage("chopsticks1 -", "chopsticks2 -", "-+chopsticks2 -")
    assert set(game.legal_moves(0)) == set(game.view(0).hand)
    refused(game, 0, "done", "must take a second card")
    refused(game, 0, game.legal_moves(0)[0] + "+chopsticks1", "goes with the turn's pick")
    game.play(0, game.legal_moves(0)[0])
    assert tableau(game, 0).startswith("chopsticks1")
    refused(game, 0, game.legal_moves(0)[0] + "+chopsticks1+chopsticks2", "one call")


def test_there_is_no_call_on_the_last_turn():  # R1
    game = stage("chopsticks1 -", *["- -"] * 7)
    assert any("+" in move for move in game.legal_moves(0))
    turn(game, "- -")
    (last,) = game.legal_moves(0)
    assert game.forced_move(0) == last
    refused(game, 0, f"{last}+chopsticks1", "last turn")


def test_chopsticks_that_come_as_an_extra_card_wait_for_a_later_turn():
    game = stage("chopsticks1 -", "-+chopsticks1 -", hands=["chopsticks2"])
    game.play(0, "chopsticks2")
    assert prompt(game).type == "pick"
    assert game.legal_moves(0)[-1].endswith("+chopsticks2")


def test_the_lowest_number_acts_first():
    game = stage("spoon4 chopsticks3 chopsticks1", "-+spoon4 -+chopsticks3 -+chopsticks1")
    assert game.to_move == [2]
    assert game.view(None).queue == ((1, "chopsticks3"), (0, "spoon4"))


def test_of_an_original_and_its_copy_the_lower_seat_acts_first():  # R2, R10
    game = stage(
        "- chopsticks1", "- special-order=chopsticks1", "- -+chopsticks1", hands=["", "egg"]
    )
    game.play(1, "egg")
    turn(game, "chopsticks1 -")
    turn(game, "-+chopsticks1 -+special-order=chopsticks1")
    for seat in (0, 1):
        assert game.to_move == [seat]
        game.play(seat, game.legal_moves(seat)[0])
    assert "special-order" in game.view(0).hand
    assert "chopsticks1" in game.view(1).hand


# Spoons


def spoon_called(*hands, kinds="maki"):
    return stage("spoon4 - -", "-+spoon4 - -", hands=hands, kinds=kinds)


def test_a_spoon_takes_from_the_first_player_on_the_left_with_a_match():
    game = spoon_called("maki3", "maki1 maki2", "maki3")
    game.play(0, "ask:maki")
    assert game.legal_moves(1) == ["give:maki1", "give:maki2"]
    refused(game, 1, "give:maki3", "was asked for maki")
    game.play(1, "give:maki1")
    assert tableau(game, 0).endswith("maki1")
    assert "spoon4" in game.view(2).hand


def test_a_spoon_may_name_a_face_and_the_request_and_giver_are_public():  # R3
    game = spoon_called("", "maki1", "maki3")
    game.play(0, "ask:maki3")
    assert told(game, "ask") == [
        {"type": "ask", "seat": 0, "by": "spoon4", "wanted": "maki3", "giver": 2}
    ]
    assert game.forced_move(2) == "give:maki3"


def test_a_giver_is_asked_even_with_one_match_so_that_nobody_can_tell():
    game = spoon_called("", "maki1")
    game.play(0, "ask:maki")
    assert (game.legal_moves(1), game.forced_move(1)) == (["give:maki1"], None)


def test_a_spoon_that_finds_nothing_is_discarded():
    game = spoon_called("maki3")
    game.play(0, "ask:maki3")
    assert (game.view(None).discards, prompt(game).type) == (("spoon4",), "pick")


def test_a_spoon_names_only_the_menus_cards_and_numbered_ones_by_kind():  # R3
    game = spoon_called()
    assert {"ask:spoon", "ask:nigiri", "ask:egg", "ask:ice-cream"} <= set(game.legal_moves(0))
    refused(game, 0, "ask:spoon5", "by its kind: 'ask:spoon'")
    refused(game, 0, "ask:eel", "not on this game's menu")


def test_a_spoon_can_take_chopsticks_that_were_just_swapped_in():  # R3
    game = stage("spoon4 chopsticks1 -", "-+spoon4 -+chopsticks1 -", hands=["", "egg"])
    game.play(1, "egg")
    game.play(0, "ask:chopsticks")
    game.play(1, "give:chopsticks1")
    assert tableau(game, 0).endswith("chopsticks1")


def test_a_special_order_from_a_spoon_is_aimed_by_the_spoons_player():  # R8
    game = stage("egg - -", "spoon4 - -", "squid+spoon4 - -", hands=["", "special-order"])
    game.play(0, "ask:special-order")
    game.play(1, "give:special-order")
    assert game.legal_moves(0) == ["special-order=egg", "special-order=squid"]
    game.play(0, "special-order=squid")
    assert tableau(game, 0) == "egg squid squid"


def test_a_menu_from_a_spoon_joins_this_turns_order():
    game = stage("spoon4 - -", "-+spoon4 - menu9", hands=["", "menu7"])
    game.play(0, "ask:menu")
    game.play(1, "give:menu7")
    assert (prompt(game).card, game.view(None).queue) == ("menu7", ((2, "menu9"),))


# Menus


def test_a_menu_plays_one_of_four_cards_that_is_not_a_menu():
    game = stage("menu7 -", top="squid menu8 egg egg salmon")
    assert game.legal_moves(0) == ["egg", "squid"]
    refused(game, 0, "menu8", "cannot bring a menu")
    refused(game, 0, "salmon", "shows none")
    game.play(0, "squid")
    view = game.view(0)
    assert (view.tableaus[0], view.discards, view.deck) == (("squid",), ("menu7",), 38)
    assert sorted([*game.shuffles[1], "squid"]) == sorted(game.shuffles[0][20:])


def test_only_its_player_sees_what_a_menu_shows():
    games = [stage("menu7 -", top=top) for top in ("squid egg egg egg", "squid salmon salmon egg")]
    assert prompt(games[0], 0).cards == ("egg", "egg", "egg", "squid")
    assert all(games[0].view(viewer) == games[1].view(viewer) for viewer in (1, None))
    for game in games:
        game.play(0, "squid")
    assert all(games[0].view(viewer) == games[1].view(viewer) for viewer in (1, None))
    assert told(games[0], "look", 0) != told(games[1], "look", 0)


def test_a_menu_with_one_choice_still_waits_for_its_player():
    game = stage("menu7 -", top="egg egg egg egg")
    assert (game.legal_moves(0), game.forced_move(0)) == (["egg"], None)


# Miso and uramaki


def test_earlier_miso_stay_through_a_clash():
    game = stage("miso -", "miso miso")
    assert points(game, "miso") == [3, 0]


def test_an_extra_miso_clashes_with_one_that_was_revealed():
    game = stage("chopsticks1 -", "-+chopsticks1 miso", hands=["miso"])
    game = game.copy()  # as a table does between steps
    game.play(0, "miso")
    assert game.view(None).discards == ("miso", "miso")


def test_a_third_miso_is_discarded_although_the_first_two_are_gone():  # R4
    game = stage("chopsticks1 -", "miso+chopsticks1 miso", hands=["miso"])
    game.play(0, "miso")
    assert game.view(None).discards == ("miso",) * 3


def test_a_copied_miso_is_a_miso_played_this_turn():  # R10
    game = stage("miso -", "special-order=miso miso")
    assert game.view(None).discards == ("special-order", "miso")


def test_revealed_uramaki_are_paid_before_a_higher_total_made_with_an_extra_card():  # R5
    game = stage(
        "chopsticks1 uramaki3",
        "uramaki5 uramaki3",
        "uramaki4+chopsticks1 uramaki4",
        hands=["uramaki5"],
    )
    game.play(0, "uramaki5")
    assert game.scores == [5, 8]


def test_a_tie_of_three_skips_one_place():  # R6
    game = stage(
        "uramaki5 uramaki5 uramaki4", "uramaki4 uramaki4 uramaki5", "uramaki3 uramaki3 uramaki3"
    )
    assert game.scores == [8, 8, 8]
    assert game.view(None).to_dict()["uramaki"]["open"] == [2]


def test_a_player_can_win_two_places_and_no_icons_carry_over():
    game = stage(*[f"uramaki{icons} -" for icons in (5, 4, 5, 3, 3)])
    assert game.scores == [8, 0]
    game = stage(*["uramaki5 -"] * 4)
    assert game.scores == [13, 0]


def test_ten_uramaki_with_no_place_open_score_nothing_and_stay():  # R7
    game = stage(
        "uramaki5 uramaki5",
        "uramaki5 uramaki5",
        "uramaki4 uramaki3",
        "uramaki4 uramaki3",
        "uramaki4 uramaki3",
        "- uramaki3",
    )
    assert game.scores == points(game, "uramaki") == [10, 8]
    assert tableau(game, 1) == " ".join(["uramaki3"] * 4)


def test_the_last_uramaki_place_needs_an_icon_and_its_cards_count_for_tea():  # R7
    assert points(stage("- -", kinds="uramaki"), "uramaki") == [0, 0]
    game = stage("uramaki3 uramaki5", "uramaki3 -", "tea -")
    assert (points(game, "uramaki"), points(game, "tea")) == ([8, 0], [2, 0])


def test_a_copied_uramaki_is_discarded_with_the_rest_and_the_places_reopen_next_round():
    game = stage("uramaki5 -", "special-order=uramaki5 -")
    assert (game.scores, game.view(None).discards) == ([8, 0], ("uramaki5", "special-order"))
    finish_round(game)
    assert game.view(None).to_dict()["uramaki"]["open"] == [8, 5, 2]


# Special orders


def test_a_special_order_must_copy_if_it_can_and_is_discarded_if_not():  # R8
    game = stage("special-order egg", hands=["special-order"])
    assert game.view(None).discards == ("special-order",)
    refused(game, 1, "special-order", "must copy")
    refused(game, 1, "special-order=squid", "none on the table")


def test_an_extra_special_order_may_copy_this_turns_card_but_not_what_brought_it():  # R8
    game = stage("chopsticks1 -", "squid+chopsticks1 -", hands=["special-order"])
    assert [move for move in game.legal_moves(0) if "special" in move] == ["special-order=squid"]
    refused(game, 0, "special-order=chopsticks1", "being used")
    game = stage("menu7 -", top="special-order egg egg egg")
    assert game.legal_moves(0) == ["egg", "special-order"]


def test_a_special_order_cannot_copy_a_discard_or_an_earlier_rounds_dessert():  # R8
    game = stage("egg -", "miso miso", hands=["", "special-order"])
    assert [move for move in game.legal_moves(0) if "special" in move] == ["special-order=egg"]
    game = stage("pudding -", kinds="special-order")
    finish_round(game)
    record = game.record()
    record["shuffles"][1].sort(key=lambda card: card != "special-order")
    assert [move for move in replay(record).legal_moves(0) if "special" in move] == [
        "special-order"
    ]


def test_a_copied_nigiri_goes_on_a_free_wasabi_only_if_its_owner_wants():  # R9
    for move, total in [("special-order=egg", 4), ("special-order=egg/wasabi", 6)]:
        assert points(stage("wasabi -", "egg -", "wasabi -", f"{move} -"), "nigiri")[0] == total
    game = stage("wasabi -", "egg -", hands=["", "special-order"])
    refused(game, 0, "special-order=egg/wasabi", "none free")


def test_a_copied_wasabi_starts_free():
    game = stage("wasabi -", "egg -", "special-order=wasabi -", "squid -")
    assert game.view(None).tally.on_wasabi[0] == [[0, 1], [2, 3]]


def test_a_copy_has_its_targets_colour_and_a_copy_of_it_is_the_same_card():  # R10
    game = stage("tofu -", "special-order=tofu -", "special-order=tofu -", "tea -")
    assert (points(game, "tofu")[0], points(game, "tea")[0]) == (0, 3)
    assert game.view(None).tally.copies[0] == [1, 2]


def test_a_copy_outlives_its_target_and_a_face_down_card_can_be_copied():
    game = stage("squid -", "special-order=squid -", "takeout10 -", hands=["", "special-order"])
    game.play(0, "flip:0")
    game.play(0, "done")
    turn(game, "special-order=face-down -")
    assert tableau(game, 0) == "face-down squid face-down"
    assert (points(game, "nigiri")[0], points(game, "takeout")[0]) == (3, 4)


def test_a_copied_dessert_keeps_its_special_order_out_of_later_decks():
    game = stage("pudding -", "special-order=pudding -")
    finish_round(game)
    assert game.view(None).kept[0][:2] == ("pudding", "pudding")
    assert game.shuffles[1].count("special-order") == 2


# Takeout boxes


def test_a_takeout_box_turns_any_number_of_earlier_cards_and_is_discarded():
    game = stage("eel -", "chopsticks1 -", "egg+chopsticks1 -", hands=["takeout10"])
    game.play(0, "takeout10")
    assert game.legal_moves(0) == ["flip:0", "done"]
    refused(game, 0, "flip:1", "played this turn")
    refused(game, 0, "flip:7", "places 0 to 2")
    game.play(0, "flip:0")
    refused(game, 0, "flip:0", "already face down")
    assert game.forced_move(0) == "done"
    game.play(0, "done")
    assert (tableau(game, 0), game.view(None).discards) == ("face-down egg", ("takeout10",))


def test_a_takeout_box_acts_on_the_last_turn_too():
    game = stage(*["- -"] * 9, "takeout10 -")
    assert game.legal_moves(0) == [*(f"flip:{place}" for place in range(9)), "done"]


@pytest.mark.parametrize(("flips", "nigiri"), [((), 9 + 1), ((0,), 3 + 1), ((1,), 1), ((0, 1), 1)])
def test_a_nigiri_and_its_wasabi_are_turned_separately(flips, nigiri):  # R11
    game = stage("wasabi -", "squid -", "takeout10 -", hands=["", "egg"])
    for move in (*(f"flip:{place}" for place in flips), "done"):
        game.play(0, move)
    turn(game, "egg -")
    assert points(game, "nigiri")[0] == nigiri


def test_a_face_down_wasabi_takes_no_nigiri():  # R11
    game = stage("wasabi -", "takeout10 -", hands=["", "squid"])
    game.play(0, "flip:0")
    game.play(0, "done")
    turn(game, "squid -")
    assert points(game, "nigiri")[0] == 3


def test_a_face_down_dessert_scores_two_and_returns_to_the_deck():  # R12
    game = stage("pudding -", "takeout10 -")
    game.play(0, "flip:0")
    game.play(0, "done")
    assert finish_round(game).tally.points[0]["takeout"] == 2
    assert game.view(None).kept == ((), ())
    assert game.shuffles[1].count("pudding") == 5 + 3
