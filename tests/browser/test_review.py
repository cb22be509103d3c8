import json
import re

import pytest
from playwright.sync_api import expect

import fishtable
from tests.browser.pages import button, check_access, code_of, state_of
from tests.servers import wait_for


def played_badly(server, game, players=3, name="Ana", **options):
    """A finished game against bots, in which the person always took the first move on offer."""
    body = {"game": game, "players": players, "name": name, "options": options}
    table = server.client.post("/api/tables", json=body).json()
    code, headers = table["code"], {"Authorization": f"Bearer {table['token']}"}
    server.client.post(f"/api/tables/{code}/start", json={"bots": "easy"}, headers=headers)

    def my_turn_or_the_end():
        state = state_of(server, code, table["token"])
        return state if state["seats"][0]["waiting"] or state["status"] == "over" else None

    while (state := wait_for(my_turn_or_the_end))["status"] != "over":
        move = {"step": state["step"], "move": state["view"]["legal_moves"][0]}
        server.client.post(f"/api/tables/{code}/moves", json=move, headers=headers)
    return {"kind": "table", "code": code, "game": game, "tokens": [table["token"]]}


def open_review(page, table):
    page.evaluate("(t) => localStorage[`fishtable:table:${t.code}`] = JSON.stringify(t)", table)
    page.goto(f"{page.url}review/{table['code']}")
    expect(page.locator(".review-graph")).to_be_visible(timeout=90_000)


@pytest.mark.parametrize("game", ["sushi-go", "go-fish"])
def test_a_review_steps_through_the_moves_shows_every_hand_and_plays_on(devices, server, game):
    table = played_badly(server, game)
    page = devices.phone("/")
    open_review(page, table)
    page.locator(".review-plot").click(position={"x": 1, "y": 30})
    heading = page.locator(".review-move h2")
    expect(heading).to_contain_text("Move 1 of")
    page.keyboard.press("ArrowRight")
    button(page, "Later move").click()
    expect(heading).to_contain_text("Move 3 of")
    expect(page.locator(".review-hand .played")).to_have_count(1)
    page.get_by_text("Show every hand").click()
    expect(page.locator(".review-others > li")).to_have_count(2)
    check_access(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Save the game's record").click()
    assert fishtable.replay(json.loads(download.value.path().read_text())).over

    review = server.client.get(f"/internal/tables/{table['code']}/review").json()["review"]
    third = [move for move in review["moves"] if move["seat"] == 0][2]
    button(page, "Play on from here").click()
    page.wait_for_url(re.compile("/t/"))
    state = state_of(server, code_of(page), table["tokens"][0])
    assert (state["status"], state["view"]["hand"]) == ("playing", third["hands"][0])
