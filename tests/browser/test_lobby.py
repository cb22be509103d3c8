import re

from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.browser.pages import button, code_of, join, open_lobby, open_setup, state_of
from tests.browser.playing import my_cards
from tests.browser.staged import StagedTable
from tests.servers import Server, wait_for


def test_the_host_sets_the_rules_the_bots_and_the_order_of_seats(devices, server):
    ana = devices.phone()
    code = open_lobby(ana, "Sushi Go", "<b>Ana</b>")
    expect(button(ana, "Start the game")).to_be_hidden()
    guest = join(devices, code, "<b>Ana</b>")
    names = guest.locator(".seat-row .player-name")
    expect(names).to_have_text(["<b>Ana</b>", "<b>Ana</b> 2"])

    button(ana, "Add a bot").tap()
    expect(names).to_have_count(3)
    bot = names.last.text_content()
    button(ana, f"Change {bot}").tap()
    ana.get_by_label("Easy").check()
    button(ana, "Earlier").tap()
    expect(names).to_have_text(["<b>Ana</b>", bot, "<b>Ana</b> 2"])
    button(ana, "Close").tap()
    button(ana, "House rules").tap()
    ana.get_by_label("Pass both ways").check()
    expect(guest.locator(".rules-summary")).to_have_text("Pass both ways")
    button(ana, "Done").tap()

    button(ana, "Start the game").tap()
    expect(my_cards(guest)).to_have_count(9)
    state = state_of(server, code)
    assert [seat["bot"] for seat in state["seats"]] == [None, "easy", None]
    assert state["view"]["options"]["passing"] == "both-ways"


def test_a_guest_who_is_removed_is_told_and_one_whose_host_leaves_too(devices, server):
    table = StagedTable(server, "sushi-go", ["Ana", "Ben"], bots=1, start=False)
    ana, ben = table.open(devices, 0), table.open(devices, 1)
    expect(ben.locator(".seat-list")).to_contain_text("you")
    button(ana, "Change Ben").tap()
    button(ana, "Remove").tap()
    expect(ben.locator(".toast")).to_be_visible()
    expect(button(ben, "Sit down")).to_be_visible()

    button(ana, "Leave the table").tap()
    button(ana, "Leave").tap()
    expect(ben.get_by_role("heading", name="This table is closed")).to_be_visible()
    expect(ana.locator(".shelf")).to_be_visible()
    expect(ana.locator(".carry-on")).to_have_count(0)


def test_a_wrong_code_and_a_full_table_are_explained_in_place(devices, server):
    table = StagedTable(server, "sushi-go", ["Ana", "Ben"], start=False)
    page = devices.phone("/t/ZZZZZ")
    page.get_by_role("link", name="Try another code").tap()
    page.get_by_role("textbox").fill("zzzzz")
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("no game with that code")
    page.get_by_role("textbox").fill("-".join(table.code.lower()))
    button(page, "Join").tap()
    expect(page.locator(".lobby-note")).to_contain_text("Every seat is taken")
    table.call("POST", "/api/~/start", 0)
    expect(page.locator(".strip")).to_contain_text("You're watching")
    expect(page.locator(".plate")).to_have_count(2)


def test_the_link_is_copied_where_there_is_no_clipboard(devices, server):
    table = StagedTable(server, "sushi-go", ["Ana"], bots=1, start=False)
    page = table.open(devices, 0)
    button(page, "Copy link").tap()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    button(page, "Share this device").tap()
    page.locator("input[name=name]").evaluate("input => input.removeAttribute('maxlength')")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("input[name=name]")).to_have_value(page.url)


def test_one_button_on_the_servers_computer_lets_phones_join(browser, tmp_path):
    with Server(tmp_path, "--lan-address", "127.0.0.2") as server, Devices(browser, server) as own:
        page = own.tablet(server.url)
        code = open_lobby(page, "Go Fish", "Ana")
        button(page, "Let phones join").tap()
        link = f"http://127.0.0.2:{server.port}/t/{code}"
        expect(page.locator(".invite-url")).to_have_text(link)
        expect(button(own.phone(link), "Sit down")).to_be_visible()


def test_one_switch_sets_go_fish_up_for_a_child(devices, server):
    page = devices.phone()
    open_setup(page, "Go Fish")
    page.get_by_label(re.compile("For a child")).check()
    button(page, "Play now").tap()
    state = wait_for(lambda: (state := state_of(server, code_of(page)))["view"] and state)
    assert [seat["bot"] for seat in state["seats"]] == [None, "easy"]
    assert (state["options"], state["settings"]["child"]) == ({"book": 2}, True)
