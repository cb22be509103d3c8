"""Checks on random games, on menus that between them have every pair of special cards."""

import random
from itertools import combinations

import pytest

import fishtable
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.menus import random_menu
from fishtable.games.sushi_go_party.scorecard import score_game
from tests.games.playing import played, positions
from tests.games.sushi_go_party.setups import check_cards
from tests.games.sushi_go_party.staging import stage

SPECIALS = [name for name, kind in KINDS.items() if kind.category == "special"]
PAIRS = list(combinations(SPECIALS, 2))


@pytest.fixture(params=PAIRS, ids="+".join)
def game(request):
    chance = random.Random(PAIRS.index(request.param))
    players = chance.randint(3, 6)
    others = [kind for kind in random_menu(players, chance) if kind not in SPECIALS]
    return fishtable.new_game("sushi-go-party", players, seed=1, menu=[*others, *request.param])


def test_a_sample_fits_the_view_at_every_choice_after_a_reveal(game):
    possible = set(game.rules.possible_moves)
    for index, _ in enumerate(positions(game, 1)):
        if game.over or game.view(None).prompt.type != "pick":
            view = game.view(
                [None, *game.to_move, *range(game.players)][index % (game.players + 1)]
            )
            sample = view.sample(index)
            assert fishtable.replay(sample.record()).view(view.seat) == view
            check_cards(sample)
        assert possible.issuperset(game.legal_moves(index % game.players))


def test_the_events_rebuild_the_tableaus(game):
    *_, game = positions(game, 2)
    for finished in game.view(0).rounds:
        tables = [[] for _ in range(game.players)]
        for event in (event.to_dict() for event in finished.events):
            table = tables[event.get("seat", 0)]
            if event["type"] == "reveal":
                tables = [old + new for old, new in zip(tables, event["picks"], strict=True)]
            elif event["type"] == "extra":
                assert table.pop(event["place"]) == event["by"]
                table.append(event["card"])
            elif event["type"] == "flip":
                table[event["place"]] = "face-down"
            elif event["type"] == "discard":
                assert [table.pop(place) for place in event["places"][::-1]] == event["cards"][::-1]
        assert tables == finished.to_dict()["tableaus"]


def test_the_scores_are_the_rounds_totals_and_the_desserts(game):
    *_, game = positions(game, 3)
    view = game.view(None).to_dict()
    rows = [finished["totals"] for finished in view["rounds"]] + [view["dessert_points"]]
    assert [sum(column) for column in zip(*rows, strict=True)] == game.scores
    ranking = [
        (score, len(kept)) for score, kept in zip(game.scores, view["desserts"], strict=True)
    ]
    assert game.winners == [seat for seat, own in enumerate(ranking) if own == max(ranking)]


@pytest.mark.parametrize("menu", ["points-platter", "master-menu", "cutthroat-combo", "sushi-go"])
def test_the_scorecard_agrees_with_the_game(menu):
    for seed in range(10):
        game = played("sushi-go-party", 4, seed, menu=menu)
        tallies = [finished.tally for finished in game.view(None).rounds]
        races = [
            [
                [prize.seat for prize in tally.prizes if prize.rank == rank]
                for rank in sorted({prize.rank for prize in tally.prizes})
            ]
            for tally in tallies
        ]
        card = score_game([tally.tableaus for tally in tallies], menu=menu, uramaki=races)
        assert (card.totals, card.winners) == (game.scores, game.winners)


def test_a_sample_keeps_cards_out_of_the_hands_that_a_spoon_passed_by():
    game = stage("spoon4 - - -", "-+spoon4 - - -", hands=["", "", "fruit-orange-orange"])
    game.play(0, "ask:fruit")
    for seed in range(20):
        sample = game.view(None).sample(seed)
        assert "fruit" not in map(KIND_OF.get, sample.view(1).hand)
        assert "fruit" in map(KIND_OF.get, sample.view(2).hand)


def test_a_sample_draws_face_down_picks_and_unseen_menus_anew():
    game = stage("menu7 -")
    assert len({game.view(1).sample(seed).view(0).prompt.cards for seed in range(10)}) > 5
    game = stage("- - -")
    game.play(2, game.legal_moves(2)[0])
    assert len({game.view(0).sample(seed).view(2).picked for seed in range(20)}) > 1


def test_a_seat_knows_the_hands_that_it_has_held():
    game = stage("- - - -")
    assert game.view(0).known_hands == (game.view(0).hand, game.view(1).hand, None, None)


def test_gains_are_what_a_pick_or_a_flip_adds_at_once():
    game = stage("wasabi -", "eel -", hands=["", "squid eel takeout10"])
    gains = game.view(0).gains
    assert (gains["squid"], gains["eel"], gains["takeout10"]) == (9, 10, 0)
    game.play(0, "takeout10")
    game.play(1, game.legal_moves(1)[0])
    assert game.view(0).gains == {"flip:0": 2, "flip:1": 5}


def test_a_card_that_will_be_discarded_adds_no_colour_to_the_gains():
    game = stage("soy-sauce egg", "soy-sauce tofu", hands=["", "menu7 eel"])
    assert (game.view(0).gains["menu7"], game.view(0).gains["eel"]) == (0, 8 - 3)
