import json
import re

import pytest
from playwright.sync_api import expect

import fishtable
from tests.browser.pages import button, check_access, code_of, state_of
from tests.browser.staged import StagedTable


@pytest.mark.parametrize("game", ["sushi-go", "go-fish"])
def test_a_review_steps_through_the_moves_shows_every_hand_and_plays_on(devices, server, game):
    table = StagedTable(server, game, ["Ana"], bots=2, child=game == "go-fish")
    table.play_until(lambda view: False)
    page = table.open(devices, 0)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".review-graph")).to_be_visible(timeout=90_000)
    page.locator(".review-plot").click(position={"x": 1, "y": 30})
    heading = page.locator(".review-move h2")
    expect(heading).to_contain_text("Move 1 of")
    page.keyboard.press("ArrowRight")
    button(page, "Later move").click()
    expect(heading).to_contain_text("Move 3 of")
    review = server.client.get(f"/internal/tables/{table.code}/review").json()["review"]
    third = [move for move in review["moves"] if move["seat"] == 0][2]
    cards = third["played"]["move"].split("+")
    expect(page.locator(".review-hand .played")).to_have_count(len(cards))
    if game == "go-fish":
        creature = page.locator(".review-hand .played .card").get_attribute("aria-label")
        expect(page.locator(".review-choice strong").first).to_contain_text(f"for {creature}")
    page.get_by_text("Show every hand").click()
    expect(page.locator(".review-others > li")).to_have_count(2)
    check_access(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Save the game's record").click()
    assert fishtable.replay(json.loads(download.value.path().read_text())).over

    button(page, "Play on from here").click()
    page.wait_for_url(re.compile("/t/"))
    state = state_of(server, code_of(page), table.tokens[0])
    assert (state["status"], state["view"]["hand"]) == ("playing", third["hands"][0])
