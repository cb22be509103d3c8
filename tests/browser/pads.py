"""What people do on the score pad."""

import json

from playwright.sync_api import expect

from tests.browser.pages import button, check_fit


def start_pad(devices, names, game="sushi-go", options=None, size="phone", **device):
    """A new pad, open on the device that started it. Returns the page and the pad's path."""
    players = [{"name": name, "creature": n} for n, name in enumerate(names)]
    body = {"game": game, "players": players, "options": options or {}}
    made = devices.server.client.post("/internal/pads", json=body).raise_for_status().json()
    code = made["code"]
    entry = json.dumps({"kind": "pad", "code": code, "tokens": [made["token"]]})
    script = f"if (location.host) localStorage['fishtable:pad:{code}'] ??= '{entry}'"
    page = devices.open(size, f"/pad/{code}", script=script, **device)
    expect(page.locator(".pad > main")).to_be_visible()
    return page, f"/internal/pads/{code}"


def middles(page):
    """Where each key is. A thumb does not wait for the page, so neither do these tests."""
    return page.evaluate("""Object.fromEntries([...document.querySelectorAll('.pad-key')]
        .map(key => {
            const {x, y, width, height} = key.getBoundingClientRect();
            return [key.dataset.key, [x + width / 2, y + height / 2]];
        }))""")


def tap(page, tiles):
    keys = middles(page)
    for tile in tiles.split():
        page.touchscreen.tap(*keys[tile])


def press(page, name):
    button(page, name).dispatch_event("click")


def points(page):
    return page.locator(".pad-plate output")


def check_pad_fits(page):
    """Every button is in sight, and no part of the pad scrolls."""
    check_fit(page, ".pad button")
    scrolling = page.locator(".pad > main, .pad-pile, .pad-anglers").evaluate_all("""all => all
        .filter(box => box.scrollHeight > box.clientHeight + 1
            || box.scrollWidth > box.clientWidth + 1)
        .map(box => box.className)""")
    assert scrolling == []
