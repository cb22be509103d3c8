from collections import Counter
from random import Random

import pytest

from fishtable import new_game
from fishtable.envs import layout, observe, sushi_go_party_v0
from fishtable.games.sushi_go_party.kinds import KIND_OF, KINDS
from fishtable.games.sushi_go_party.menus import MENUS, random_menu
from fishtable.games.sushi_go_party.moves import PROMPTS
from tests.envs.playing import (
    COPIES_AND_SPOONS,
    PARTIES,
    TAKEOUT_AND_WASABI,
    fields_of,
    for_each,
    from_seat,
    moments,
    named,
)

PARTY = "sushi-go-party"
MANY_MENUS = [(PARTY, menu.min_players, {"menu": name}) for name, menu in MENUS.items()] + [
    (PARTY, players, {"menu": random_menu(players, Random(players))}) for players in range(2, 9)
]


def columns(game):
    return (*game.rules.faces, "face-down")


def prompted(players, menu, kind):
    """Each moment of some random games at which the game waits for this kind of choice."""
    found = [
        game.copy()
        for seed in range(3)
        for game in moments(PARTY, players, {"menu": menu}, seed)
        if not game.over and game.view(None).prompt.type == kind
    ]
    assert found
    return found


@for_each(MANY_MENUS)
def test_every_menu_stays_in_bounds_and_numbers_all_its_moves(name, players, options):
    shape = layout(name, players, **options)
    for game in moments(name, players, options):
        view = game.view(game.to_move[0] if game.to_move else 0)
        seen = observe(view)
        assert ((shape.low <= seen["observation"]) & (seen["observation"] <= shape.high)).all()
        assert seen["action_mask"].sum() == len(view.legal_moves)


@for_each(PARTIES)
def test_the_fields_say_what_the_view_does_from_its_own_seat(name, players, options):
    for step, game in enumerate(moments(name, players, options, seed=2)):
        seat, cards = step % players, columns(game)
        view, fields = game.view(seat).to_dict(), fields_of(game, seat)
        tableaus = from_seat(view["tableaus"], seat)
        assert [named(row, cards) for row in fields["tableaus"]] == list(map(Counter, tableaus))
        desserts = [named(row, KINDS[view["menu"][-1]].faces) for row in fields["desserts"]]
        assert desserts == from_seat(list(map(Counter, view["desserts"])), seat)
        assert list(fields["empty_wasabi"]) == from_seat(view["free_wasabi"], seat)
        assert list(fields["icons"]) == from_seat([each["icons"] for each in view["facts"]], seat)
        assert list(fields["scores"]) == from_seat(view["scores"], seat)
        assert named(fields["prompt"], PROMPTS) == (
            {} if game.over else {view["prompt"]["type"]: 1}
        )
        assert (fields["round"], fields["hand_size"]) == (view["round"], view["hand_size"])
        assert fields.get("open_places", 0) == len(view["uramaki"]["open"])
        if not game.over:
            earlier = [sum(each["totals"][s] for each in view["rounds"]) for s in range(players)]
            totals = [sum(view["points"][s].values()) + earlier[s] for s in range(players)]
            assert list(fields["scores"] + fields["points"]) == from_seat(totals, seat)
        if "copies" in fields:
            copied = Counter(view["tableaus"][seat][place] for place in view["copies"][seat])
            assert named(fields["copies"][0], cards) == copied


@for_each(PARTIES)
def test_what_it_knows_of_the_hands_is_true_and_every_card_is_counted(name, players, options):
    for step, game in enumerate(moments(name, players, options, seed=4)):
        seat, cards = step % players, columns(game)
        view, fields = game.view(seat), fields_of(game, seat)
        hidden = Counter()
        for left, other in enumerate(from_seat(range(players), seat)):
            truth, told = (
                Counter(game.view(other).hand),
                Counter(named(fields["hands"][left], cards)),
            )
            assert fields["known"][left] == (view.known_hands[other] is not None)
            assert told == truth if fields["known"][left] else told <= truth
            if "lacks" in fields:
                assert not named(fields["lacks"][left], cards).keys() & (truth - told).keys()
            hidden += truth - told
        assert hidden <= Counter(named(fields["unseen"], cards))
        if not game.over:
            to_come = 15 - sum(((5, 3, 2) if players <= 5 else (7, 5, 3))[: view.round])
            seen_in_deck = fields["in_deck"].sum() if "in_deck" in fields else 0
            assert fields["unseen"].sum() == hidden.total() + view.deck - seen_in_deck + to_come


def test_only_its_player_sees_what_a_menu_offers():
    for game in prompted(2, "dinner-for-two", "menu"):
        (seat,), cards = game.to_move, columns(game)
        own, other = fields_of(game, seat), fields_of(game, 1 - seat)
        prompt = game.view(seat).prompt
        assert named(own["offered"], cards) == Counter(prompt.cards)
        assert (own["offered"] <= own["in_deck"]).all()
        assert not other["offered"].any()
        assert [named(row, cards) for row in other["acting"]] == [{}, {prompt.card: 1}]


def test_a_giver_sees_what_is_wanted_and_the_hands_passed_by_are_noted():
    noted = 0
    for game in prompted(8, "big-banquet", "give"):
        prompt, cards = game.view(None).prompt, columns(game)
        wanted = named(fields_of(game, prompt.giver)["wanted"], cards)
        assert wanted.keys() == {c for c in game.rules.faces if prompt.wanted in (c, KIND_OF[c])}
        asker = fields_of(game, prompt.seat)
        for left in range(1, (prompt.giver - prompt.seat) % 8):
            if not asker["known"][left]:
                assert wanted.keys() <= named(asker["lacks"][left], cards).keys()
                noted += 1
    assert noted


def test_a_takeout_box_sees_its_table_place_by_place():
    pairs = 0
    for game in prompted(3, TAKEOUT_AND_WASABI, "takeout"):
        (seat,) = game.to_move
        view, fields = game.view(seat).to_dict(), fields_of(game, seat)
        places = [card for row in fields["places"] for card in named(row, columns(game))]
        assert places == view["tableaus"][seat][:9]
        paired = {place for pair in view["on_wasabi"][seat] for place in pair if place < 9}
        assert set(fields["paired"].nonzero()[0]) == paired
        pairs += len(paired)
    assert pairs


def test_a_choice_after_the_reveal_sees_this_turns_cards_and_who_acts_next():
    queued = 0
    for game in prompted(6, COPIES_AND_SPOONS, "spoon"):
        view, fields, cards = game.view(0).to_dict(), fields_of(game, 0), columns(game)
        played = Counter()
        for event in view["events"]:
            if event["type"] == "reveal":
                played = Counter(card for (card,) in event["picks"])
            elif event["type"] == "extra":
                played[event["card"]] += 1
        assert named(fields["this_turn"], cards) == played
        waiting = {
            (seat, card) for seat, row in enumerate(fields["queue"]) for card in named(row, cards)
        }
        assert waiting == {(each["seat"], each["card"]) for each in view["queue"]}
        queued += len(waiting)
    assert queued


def test_a_menu_numbers_only_its_own_moves():
    game = new_game(PARTY, 2, seed=0)
    assert layout(PARTY, 2).actions == len(game.rules.faces) == 12


@pytest.mark.parametrize("idle", [{}, {"player_0": 0, "player_1": None, "player_2": 999}])
def test_in_a_parallel_step_an_agent_that_owes_no_move_is_ignored(idle):
    env = sushi_go_party_v0.parallel_env(3, menu="master-menu", render_mode="ansi")
    seen, _ = env.reset(seed=1)
    lone_steps = 0
    while env.agents:
        masks = {agent: own["action_mask"] for agent, own in seen.items()}
        actions = {agent: mask.nonzero()[0][-1] for agent, mask in masks.items() if mask.any()}
        lone_steps += len(actions) == 1
        assert ("is using" in env.render()) == (len(actions) == 1)
        seen, *_ = env.step(idle | actions)
    assert lone_steps
