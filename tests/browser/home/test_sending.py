"""A newcomer's home page, and sending a code to a friend from it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import button, call, lose_the_answer, press, started_game
from tests.browser.home_page import pick_code
from tests.support.games import breaking_duel
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow

SCREEN = {"phone": True, "viewport": {"width": 390, "height": 760}}
CONTROLS = "main :is(a[href], button, input, select, textarea, summary):visible"
NO_SHARE_SHEET = "delete Navigator.prototype.share"
# `tapIsFresh` stands for the few seconds after a tap in which a browser opens its share sheet.
SHARE_SHEET = """(tapIsFresh) => {
    Object.defineProperty(navigator, "userActivation", { value: { isActive: tapIsFresh } });
    navigator.share = async (content) => {
        if (!(await sheet(content))) throw new DOMException("Closed", "AbortError");
    };
}"""


def with_share_sheet(page, *answers, fresh):
    """Return what is offered to the share sheet. An answer of False closes the sheet unused."""
    offered, answers = [], iter(answers)
    page.expose_function("sheet", lambda content: offered.append(content) or next(answers))
    page.add_init_script(f"({SHARE_SHEET})({str(fresh).lower()})")
    page.reload()
    return offered


def own_games(page):
    return call(page, "GET", "/games?list=mine")["items"]


def test_a_newcomer_sees_real_pegs_and_at_most_seven_controls(visit, own_server):
    page = visit("/", server=own_server, **SCREEN)
    expect(page.locator(CONTROLS)).to_have_count(6)
    for shown in (page.locator(".sample-board .peg").last, page.locator(CONTROLS).last):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Leaderboard", include_hidden=True)).to_have_count(0)

    breaking_duel(own_server)
    visit("/", server=own_server)
    expect(button(page, "Find a rival")).to_be_visible()
    expect(page.locator(CONTROLS)).to_have_count(7)


def test_a_double_tap_on_a_slow_link_sends_one_game_and_asks_the_name_once(visit, server):
    with Proxy(server) as slow:
        page = visit("/", server=slow, **SCREEN)
        offered = with_share_sheet(page, True, fresh=True)
        slow.delay = 0.3
        pick_code(page, "GPOO")
        page.get_by_label("Your name").fill("Ana")
        button(page, "Send the link").dblclick()
        game = started_game(page)
        slow.delay = 0
        assert [content["url"].rpartition("/g/")[2] for content in offered] == [game["id"]]
        assert (game["mode"], game["options"]["pace"]) == ("swap", "slow")
        assert game["options"]["tiebreak"]
        assert game["options"]["listed"] is False
        assert len(own_games(page)) == 1
        server.guest().send(game["id"], "join")
        state = call(page, "GET", f"/games/{game['id']}")
        assert state["seats"][0]["name"] == "Ana"
        assert "GPOO" in [board["secret"] for board in state["rounds"][0]["boards"]]

        page.goto("/")
        press(page, "Pick a code")
        expect(button(page, "Not Ana?")).to_be_visible()
        expect(page.get_by_label("Your name")).to_have_count(0)


def test_the_share_sheet_waits_for_a_fresh_tap_and_can_be_opened_again(visit):
    page = visit("/", **SCREEN)
    offered = with_share_sheet(page, False, True, fresh=False)
    pick_code(page, "ROGY")
    assert_sound(page)
    press(page, "Send the link")
    expect(button(page, "Share the link")).to_be_focused()
    assert_sound(page)
    assert offered == []
    press(page, "Share the link")
    press(page, "Share the link")
    assert started_game(page)["seats"][0]["code_set"]
    assert len(offered) == 2


def test_a_keyboard_sends_a_code_where_there_is_no_share_sheet(visit):
    page = visit("/")
    page.add_init_script(NO_SHARE_SHEET)
    page.reload()
    button(page, "Pick a code").press("Enter")
    page.keyboard.type("r2w\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("2 more")
    page.keyboard.press("Backspace")
    page.keyboard.type("ygb")
    expect(page.locator(".holes .peg")).to_have_text(list("RYGB"))
    page.keyboard.press("Enter")
    assert started_game(page)["seats"][0]["code_set"]
    expect(button(page, "Copy link")).to_be_visible()


def test_a_code_changed_after_a_lost_answer_is_the_one_that_is_sent(visit, server):
    page = visit("/", **SCREEN)
    with_share_sheet(page, True, fresh=True)
    page.route("**/commands", lose_the_answer, times=1)
    pick_code(page, "RRRR")
    press(page, "Send the link")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("could not be reached")
    page.locator("[data-hole='3']").tap()
    page.locator("[data-pick=B]").tap()
    press(page, "Send the link")
    game = started_game(page)["id"]
    assert [own["id"] for own in own_games(page) if own["status"] == "waiting"] == [game]
    server.guest().send(game, "join")
    boards = call(page, "GET", f"/games/{game}")["rounds"][0]["boards"]
    assert "RRRB" in [board["secret"] for board in boards]
