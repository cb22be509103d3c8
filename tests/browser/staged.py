"""A table set up over HTTP, so that a test can bring about the moment it wants to look at."""

import json
from random import Random

from playwright.sync_api import expect

from tests.servers import wait_for

LONG_NAMES = [
    "Wolfgang Maximiliano",
    "Анастасия Ковальчук",
    "さくら・やまもと",
    "عبد الرحمن بن خلدون",
]
MOST_MOVES = 3000


class StagedTable:
    """The test moves for whichever of the named people it likes. Easy bots take any more chairs."""

    def __init__(self, server, game, names, *, bots=0, start=True, child=False, **options):
        self.client = server.client
        self.random = Random(1)
        body = {"game": game, "players": len(names) + bots, "name": names[0], "options": options}
        host = self.client.post("/api/tables", json=body).raise_for_status().json()
        self.code = host["code"]
        self.tokens = [host["token"]]
        for name in names[1:]:
            self.tokens.append(self.call("POST", "/api/~/join", 0, name=name)["token"])
        self.call("PATCH", "/internal/~", 0, child=child)
        if start:
            self.call("POST", "/api/~/start", 0, **({"bots": "easy"} if bots else {}))

    def call(self, method, route, seat, **body):
        reply = self.client.request(
            method,
            route.replace("~", f"tables/{self.code}"),
            json=None if method == "GET" else body,
            headers={"Authorization": f"Bearer {self.tokens[seat]}"},
        )
        return reply.raise_for_status().json()

    def state(self, seat=0):
        return self.call("GET", "/api/~", seat)

    def view(self, seat=0):
        return self.state(seat)["view"]

    def awaited(self):
        """The people who have a move, once the bots have had theirs: nobody if the game is over."""

        def settled():
            state = self.state()
            seats = [seat for seat in range(len(self.tokens)) if state["seats"][seat]["waiting"]]
            return (seats or state["status"] == "over") and {"seats": seats}

        return wait_for(settled, "the bots")["seats"]

    def move(self, seat, move=None):
        state = self.state(seat)
        move = move or self.random.choice(state["view"]["legal_moves"])
        return self.call("POST", "/api/~/moves", seat, step=state["step"], move=move)

    def play_until(self, wanted, choose=lambda view: None):
        """Returns the first awaited seat whose view is wanted, or None if the game ends first."""
        for _ in range(MOST_MOVES):
            if not (seats := self.awaited()):
                return None
            views = {seat: self.view(seat) for seat in seats}
            for seat, view in views.items():
                if wanted(view):
                    return seat
            for seat, view in views.items():
                self.move(seat, choose(view))
        raise AssertionError("the game does not end")

    def open(self, devices, seat, size="phone", *, also=(), script="", **options):
        """A device that holds `seat`, and perhaps `also` some others."""
        tokens = [self.tokens[held] for held in (seat, *also)]
        entry = json.dumps(json.dumps({"kind": "table", "code": self.code, "tokens": tokens}))
        seated = f"""if (location.host && !sessionStorage.seated) {{
          sessionStorage.seated = localStorage["fishtable:table:{self.code}"] = {entry};
        }}"""
        page = devices.open(size, f"/t/{self.code}", script=seated + script, **options)
        expect(page.locator("[data-seat]").first).to_be_visible()
        return page


def long_names(players):
    return [LONG_NAMES[seat % len(LONG_NAMES)] for seat in range(players)]
