"""A friend's link opens on the board, and the first move takes the seat."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import (
    NAMES,
    button,
    call,
    enter,
    expect_draft,
    expect_text,
    hidden_by,
    played,
    take_seat,
    tap_in,
    without_script,
)
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow

PHONE = {"phone": True, "viewport": {"width": 390, "height": 760}}
COMMANDS = "**/commands"


def link_from(ana, kind):
    if kind == "challenge":
        return f"/c/{ana.ok('POST', '/challenges', json={'code': 'RGBY'})['id']}"
    return f"/g/{hidden_by(ana, mode=kind)}"


def pick(page, code):
    for letter in code:
        button(page, NAMES[letter]).tap()


def is_nobody(page):
    return page.request.get("/api/v1/me").status == 401


@pytest.mark.parametrize("kind", ["swap", "duel", "challenge"])
def test_five_taps_make_the_first_guess_on_a_slow_link(visit, server, kind):
    with Proxy(server, delay=0.3) as slow:
        page = visit(link_from(server.guest("Ana"), kind), server=slow, **PHONE)
        expect(page.get_by_role("heading", level=1)).to_have_text("Ana has hidden a code")
        assert len(page.locator("body").inner_text().split()) <= 50
        assert "RGBY" not in without_script(page.content())
        pick(page, "RYGG")
        assert is_nobody(page)
        box = button(page, "Guess").bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(played(page)).to_have_text(["RYGG"])
        expect(page.locator(".played + .keys-said")).to_have_text(
            "This guess has 1 peg in the right place and 2 right pegs in the wrong place."
        )
        expect_draft(page, "____")
        assert len(call(page, "GET", "/games?list=mine")["items"]) == 1


def test_a_solve_leads_to_a_code_with_a_name_and_then_to_the_daily_code(visit, server):
    ana = server.guest("Ana")
    game = hidden_by(ana)
    page = visit(f"/g/{game}", **PHONE)
    assert_sound(page)
    enter(page, "RROO")
    expect(played(page)).to_have_count(1)
    assert_sound(page)
    enter(page, "RGBY")
    expect(page.locator(".cheer")).to_contain_text("Cracked it in 2!")
    expect_text(page, "Now hide one for Ana")
    assert_sound(page)

    page.get_by_label("Your name").fill("W" * 99)
    tap_in(page, "PPOB", "Send it back")
    expect(page.locator(".toast p")).to_be_visible()
    expect_draft(page, "PPOB")
    page.get_by_label("Your name").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Meanwhile, try the daily code")).to_be_visible()
    state = ana.state(game)
    assert (state["seats"][1]["name"], state["rounds"][0]["phase"]) == ("Ben", "breaking")


def test_of_two_friends_one_gets_the_seat_and_the_other_is_offered_a_game(visit, server):
    ana = server.guest("Ana")
    game = hidden_by(ana)
    first, second = (visit(f"/g/{game}", **PHONE) for _ in range(2))
    held = []
    second.route(COMMANDS, lambda route: held.append(route))
    tap_in(second, "BBPP")
    tap_in(first, "RROO")
    expect(played(first)).to_have_text(["RROO"])
    expect(button(second, "Sending…")).to_be_visible()
    held[0].continue_()
    expect(second.get_by_role("heading", level=1)).to_have_text("Somebody else took the seat")
    expect(second.get_by_role("link", name="Start your own game")).to_be_visible()
    assert_sound(second)
    button(second, "Just watch").tap()
    expect(second.locator(".watching .played .code")).to_have_text(["RROO"])
    assert len(ana.state(game)["seats"]) == 2


@pytest.mark.parametrize("kind", ["swap", "challenge"])
def test_a_guess_survives_a_reload_and_a_lost_request(visit, server, kind):
    page = visit(link_from(server.guest("Ana"), kind), **PHONE)
    pick(page, "RO")
    page.reload()
    expect_draft(page, "RO__")
    page.route(COMMANDS, lambda route: route.abort())
    tap_in(page, "GG")
    expect_text(page, "The server could not be reached.")
    expect_draft(page, "ROGG")
    page.unroute(COMMANDS)
    page.keyboard.press("Enter")
    expect(played(page)).to_have_text(["ROGG"])


def test_sending_a_code_takes_the_seat_and_a_rivals_code_does_not_interrupt(visit, server):
    ana = server.guest("Ana")
    game = ana.create(mode="swap", pace="slow")["id"]
    page = visit(f"/g/{game}", **PHONE)
    assert_sound(page)
    pick(page, "PP")
    ana.send(game, "set_code", round=1, code="RGBY")
    expect(page.locator("#announcements")).to_contain_text("Ana has hidden a code.")
    page.get_by_label("Your name").fill("Ben")
    tap_in(page, "OB", "Hide code")
    expect(button(page, "Guess")).to_be_visible()
    expect_draft(page, "____")
    assert [seat["name"] for seat in ana.state(game)["seats"]] == ["Ana", "Ben"]
    assert call(page, "GET", f"/games/{game}")["rounds"][0]["boards"][0]["secret"] == "PPOB"


def test_a_player_in_another_browser_is_shown_the_way_back(visit, server):
    game = hidden_by(server.guest("Ana"))
    page = visit(f"/g/{game}", **PHONE)
    button(page, "I am Ana").tap()
    expect(page.get_by_role("link", name="Use the link from there")).to_be_visible()
    assert_sound(page)
    server.guest("Ben").send(game, "join")
    page.reload()
    button(page, "This is my game").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Get back to your seat")


def test_the_next_person_at_a_shared_tablet_arrives_as_a_new_guest(matches, server):
    ana = server.guest("Ana")
    game = hidden_by(ana)
    tablet = matches.player("Zoe", **PHONE)
    tablet.goto(f"/g/{game}")
    with tablet.expect_navigation():
        button(tablet, "Not Zoe?").tap()
    enter(tablet, "RROO")
    expect(played(tablet)).to_have_count(1)
    assert ana.state(game)["seats"][1]["name"] != "Zoe"


def test_the_host_hides_the_game_from_strangers_and_nothing_empty_shows(matches):
    ada = matches.host(mode="duel", role="breaker", pace="slow")
    expect_text(ada, "Anyone can find this game")
    ada.get_by_role("switch", name="Let strangers watch").click()
    expect_text(ada, "Only people with the link can watch")
    assert_sound(ada)
    bo = matches.friend(ada)
    expect(ada.locator(".match")).to_be_visible()
    expect(ada.locator(".match")).not_to_contain_text("Slow")
    expect(ada.locator(".watchers")).to_have_count(0)
    bo.close()
    expect(ada.locator(".pace")).to_be_visible()


def test_on_a_desktop_no_row_shows_through_the_words_for_a_first_guess(visit, server):
    page = visit(f"/g/{hidden_by(server.guest('Ana'))}")
    take_seat(page)
    board = page.locator(".stage").evaluate("stage => getComputedStyle(stage).backgroundColor")
    expect(page.locator(".tip")).to_contain_text("Any guess is a good start.")
    expect(page.locator(".tip")).to_have_css("background-color", board)
