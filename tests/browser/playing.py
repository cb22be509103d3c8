"""Playing through the pages, and setting a table up behind them."""

import itertools
import json

from playwright.sync_api import expect

from tests.servers import wait_for

# What a player would tap next, most pressing first.
CONTROLS = [
    ".cover button",
    ".result:not(.final) .result-actions button",
    ".askable",
    ".rank-pile[aria-disabled=false]",
    ".hand-card.lifted",
    ".hand:not(:has(.picked)) .hand-card[aria-disabled=false]",
]
NEXT_TAP = """([selectors, turn]) => {
  for (const selector of selectors) {
    const found = [...document.querySelectorAll(selector)].filter((one) => !one.closest("[inert]"));
    if (!found.length) continue;
    const { x, y, width, height } = found[turn % found.length].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
}"""
# Keeps all that a screen reader would be told.
LISTEN = """
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.role === "log") heard.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
"""
_turns = (turn * turn // 7 for turn in itertools.count())


def tap_next(page):
    """One real tap, on whatever the page offers; a varied choice, so that Go Fish ends."""
    spot = page.evaluate(NEXT_TAP, [CONTROLS, next(_turns)])
    if spot:
        page.touchscreen.tap(*spot)


def play_until(pages, condition):
    def step():
        if condition():
            return True
        for page in pages:
            tap_next(page)
        return False

    wait_for(step, "the game to get there", seconds=200)


def has(page, selector):
    return page.locator(selector).count() > 0


def play_to_the_end(*pages):
    play_until(pages, lambda: all(has(page, ".winner") for page in pages))


def my_cards(page):
    """The sushi hand, once it can be picked from."""
    cards = page.locator(".hand-card[aria-disabled=false]")
    expect(cards.first).to_be_visible()
    return cards


def hand_on(page):
    return my_cards(page).evaluate_all("cards => cards.map(card => card.dataset.card)")


def pick(page, place=0):
    card = my_cards(page).nth(place)
    card.tap()
    card.tap()


class Table:
    """A table made through the HTTP interface, whose seats can be played there or on a device."""

    def __init__(self, server, names, game="sushi-go", bots=0, start=True, **options):
        self.client = server.client
        body = {"game": game, "players": len(names) + bots, "name": names[0], "options": options}
        made = self.client.post("/api/tables", json=body).raise_for_status().json()
        self.code, self.tokens = made["code"], [made["token"]]
        for name in names[1:]:
            self.tokens.append(self.call("POST", "/api/~/join", None, name=name)["token"])
        if start:
            self.call("POST", "/api/~/start", 0, **({"bots": "easy"} if bots else {}))

    def call(self, method, route, seat, **body):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        path = route.replace("~", f"tables/{self.code}")
        reply = self.client.request(method, path, headers=headers, json=body or None)
        return reply.raise_for_status().json()

    def state(self, seat=None):
        return self.call("GET", "/api/~", seat)

    def move(self, seat, move=None):
        state = self.state(seat)
        move = move or state["view"]["legal_moves"][0]
        return self.call("POST", "/api/~/moves", seat, step=state["step"], move=move)

    def open(self, devices, *seats, size="phone", script="", **options):
        """A device that holds these seats."""
        tokens = [self.tokens[seat] for seat in seats]
        entry = {"kind": "table", "code": self.code, "status": "playing", "tokens": tokens}
        keep = f"""if (location.host && !sessionStorage.seated) {{
          sessionStorage.seated = localStorage["fishtable:table:{self.code}"] =
            {json.dumps(json.dumps(entry))};
        }}"""
        return devices.open(size, f"/t/{self.code}", script=keep + script, **options)
