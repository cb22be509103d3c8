"""Plays games, remembers each move that the server acknowledged, and holds it to them."""

import itertools
import time

from fishtable.games.catalog import rules_of
from fishtable.games.game import restore
from tests.server.people import deal, finish, is_my_turn, is_over, ok, some_move


class Promises:
    def __init__(self, server, game):
        self._server, self._game = server, game
        self.company = self._deal()
        self.count = 0
        self._latest = {}
        self._acknowledged = {}

    def play(self):
        """Gives each person one chance to move."""
        for seat, person in enumerate(self.company):
            state = person.state()
            if is_over(state):
                self._check_record()
                self.company, self._latest, self._acknowledged = self._deal(), {}, {}
                return
            if is_my_turn(state):
                move = some_move(state)
                self._latest[seat] = ok(person.move(state["step"], move))
                self._acknowledged[seat, state["step"]] = move
                self.count += 1
        time.sleep(0.005)

    def check(self):
        for seat, then in self._latest.items():
            now = self.company[seat].state()
            assert now["version"] >= then["version"]
            assert now["step"] > then["step"] or now["view"] == then["view"]
            if then["picked"] and now["step"] == then["step"]:
                assert now["picked"] == then["picked"]

    def finish(self):
        finish(*self.company)
        self._check_record()

    def _check_record(self):
        by_step = moves_by_step(ok(self.company[0].api("GET", "/record")))
        for (seat, step), move in self._acknowledged.items():
            assert by_step[step][seat] == move

    def _deal(self):
        return deal(self._server, 3, self._game, players=4)


def games_by_step(record):
    rules = rules_of(record["game"]).settle(record["players"], record["options"])
    game = restore(rules, None, map(tuple, record["shuffles"]))
    games, moves = [game.copy()], iter(record["moves"])
    while not game.over:
        for _ in game.to_move:
            game.play(*next(moves))
        games.append(game.copy())
    return games


def moves_by_step(record):
    games = games_by_step(record)
    return [dict(after.moves[len(before.moves) :]) for before, after in itertools.pairwise(games)]
