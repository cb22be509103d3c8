from collections import Counter
from random import Random

import pytest

import fishtable
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.menus import MENUS, random_menu
from tests.games.playing import played

FIRST_MEAL = ["maki", "tempura", "sashimi", "miso", "wasabi", "tea", "ice-cream"]


def new_game(players, **options):
    return fishtable.new_game("sushi-go-party", players, seed=1, **options)


def test_the_box_has_181_cards_of_23_kinds():
    sizes = {"nigiri": 12, "roll": 12, "appetizer": 8, "special": 3, "dessert": 15}
    assert all(sum(kind.faces.values()) == sizes[kind.category] for kind in KINDS.values())
    assert (len(KINDS), sum(sizes[kind.category] for kind in KINDS.values())) == (23, 181)


def test_kinds_with_several_faces_have_the_right_copies_of_each():
    assert KINDS["nigiri"].faces == {"egg": 4, "salmon": 5, "squid": 3}
    assert KINDS["maki"].faces == {"maki1": 4, "maki2": 5, "maki3": 3}
    assert set(KINDS["uramaki"].faces.values()) == {4}
    fruit = KINDS["fruit"].faces
    assert (fruit["fruit-orange-orange"], fruit["fruit-watermelon-pineapple"]) == (2, 3)


def test_each_suggested_menu_is_for_the_players_that_its_cards_allow():
    assert {name: (menu.min_players, menu.max_players) for name, menu in MENUS.items()} == {
        "my-first-meal": (2, 8),
        "sushi-go": (2, 8),
        "party-sampler": (2, 6),
        "master-menu": (3, 8),
        "points-platter": (3, 6),
        "cutthroat-combo": (3, 8),
        "big-banquet": (3, 8),
        "dinner-for-two": (2, 6),
    }


def test_the_default_is_my_first_meal_and_a_list_in_any_order_deals_the_same():
    assert new_game(3).options == {"menu": "my-first-meal"}
    for menu in (FIRST_MEAL[::-1], ["nigiri", *FIRST_MEAL]):
        assert new_game(3, menu=menu).shuffles == new_game(3).shuffles
        assert new_game(3, menu=menu).options == {"menu": ["nigiri", *FIRST_MEAL]}


@pytest.mark.parametrize(
    ("players", "menu", "cause"),
    [
        (2, "master-menu", "spoon is for 3 to 8 players"),
        (2, "points-platter", "edamame is for 3 to 8 players"),
        (7, "points-platter", "special-order is for 2 to 6 players"),
        (8, "party-sampler", "menu is for 2 to 6 players"),
        (3, "master menu", "Did you mean 'master-menu'"),
        (3, [*FIRST_MEAL, "eel"], "takes 3 appetizers, and this one has 4"),
        (3, FIRST_MEAL[:-1], "takes 1 dessert, and this one has none"),
        (3, [*FIRST_MEAL, "tea"], "lists tea 2 times"),
        (3, ["maki2"], "write 'maki'"),
        (3, ["tempora"], "Did you mean 'tempura'"),
        (3, [["maki"]], "no kind of card"),
        (3, 7, "must be a list"),
        (9, "sushi-go", "2 to 8 players"),
    ],
)
def test_a_menu_that_is_not_legal_is_refused_with_its_reason(players, menu, cause):
    with pytest.raises(fishtable.OptionError, match=cause):
        new_game(players, menu=menu)


@pytest.mark.parametrize(("players", "hand"), list(enumerate([10, 10, 9, 9, 8, 8, 7], 2)))
def test_each_round_adds_desserts_and_deals_again_all_that_was_not_kept(players, hand):
    added = [5, 3, 2] if players < 6 else [7, 5, 3]
    assert len(new_game(players).view(0).hand) == hand
    game = played("sushi-go-party", players, 1)
    kept = 0
    for number, (deck, finished) in enumerate(zip(game.shuffles, game.view(0).rounds, strict=True)):
        assert deck.count("ice-cream") == sum(added[: number + 1]) - kept == len(deck) - 54
        kept += sum(map(len, finished.tally.desserts))


def test_a_deck_is_dealt_one_at_a_time_and_hands_pass_left_in_every_round():
    game = new_game(3)
    assert Counter(game.view(1).hand) == Counter(game.shuffles[0][1:30:3])
    while not game.over:
        hands = [list(game.view(seat).hand) for seat in range(3)]
        for seat, hand in enumerate(hands):
            game.play(seat, hand.pop())
        if hands[0]:
            assert [list(game.view(seat).hand) for seat in (1, 2, 0)] == hands


def test_the_fruit_that_is_added_varies_and_a_deck_can_fix_it():
    decks = [
        fishtable.new_game("sushi-go-party", 2, seed=seed, menu="dinner-for-two").shuffles[0]
        for seed in range(60)
    ]
    fruit = Counter(card for deck in decks for card in deck if KIND_OF[card] == "fruit")
    for card, copies in KINDS["fruit"].faces.items():
        assert fruit[card] == pytest.approx(20 * copies, abs=15)
    too_many = ["fruit-orange-orange" if card in fruit else card for card in decks[0]]
    with pytest.raises(fishtable.OptionError, match="5 of fruit-orange-orange, and the game has 2"):
        new_game(2, menu="dinner-for-two", deck=too_many)


def test_random_menus_use_every_kind_that_the_players_allow():
    random = Random(0)
    used = {kind for _ in range(100) for kind in random_menu(8, random)}
    assert set(KINDS) - used == {"menu", "special-order"}
