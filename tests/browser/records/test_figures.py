"""Puzzles, places, numbers and dates, where only a browser shows what a player gets."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_no_sideways_scroll, assert_sound
from tests.browser.game_page import button, call, puzzle_on, tap_in
from tests.browser.home_page import open_rules
from tests.support.clients import eventually
from tests.support.parties import order, solve
from tests.support.puzzles import answer_to, wrong_answer

pytestmark = pytest.mark.slow


def test_a_puzzle_on_a_phone_has_no_dead_end(visit):
    page = visit("/puzzles", phone=True)
    expect(page.locator(".lesson")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    for _ in range(3):
        call(page, "POST", f"/puzzles/{call(page, 'POST', '/puzzles/next')['id']}/give-up")
    page.goto("/puzzles")
    puzzle = puzzle_on(page)
    expect(page.locator(".legend")).to_be_in_viewport()
    tap_in(page, wrong_answer(puzzle), "Check")
    button(page, "Try again").tap()
    expect(button(page, "Check")).to_be_visible()
    expect(page.locator(".says")).to_contain_text("rules that out")

    page.locator(".puzzle-rating").tap()
    page.wait_for_url("**/progress")
    assert_sound(page)
    page.locator(".misses li", has_text="Unfinished").get_by_role("link").tap()
    assert puzzle_on(page)["id"] == puzzle["id"]
    call(page, "POST", f"/puzzles/{puzzle['id']}/give-up")
    tap_in(page, answer_to(puzzle), "Check")
    expect(page.locator(".says h2")).to_have_text("Here is the code")


@pytest.mark.parametrize("scorers", [0, 2])
def test_only_those_who_scored_have_a_place(visit, server, scorers):
    host, rivals = server.guest(), [server.guest(name) for name in ("Ann", "Bob", "Cat")]
    party = host.ok("POST", "/parties", json={})["id"]
    phone = visit("/", phone=True)
    call(phone, "POST", f"/parties/{party}/commands", {"type": "join"})
    for rival in rivals:
        order(rival, party, "join")
    order(host, party, "next", round=1)
    eventually(lambda: host.ok("GET", f"/parties/{party}")["phase"] == "breaking")
    for rows, rival in enumerate(rivals[:scorers], 1):
        solve(rival, rival.ok("GET", f"/parties/{party}")["you"]["game"], rows)
    order(host, party, "finish")

    screen = visit(f"/p/{party}?watch=1")
    expect(screen.locator("h1")).to_contain_text("is over" if scorers else "Nobody scored")
    expect(screen.locator(".podium bdi")).to_have_text(["Ann", "Bob"][:scorers])
    phone.goto(f"/p/{party}")
    expect(phone.locator(".party-hero")).to_contain_text("0 points")
    expect(phone.locator(".party-hero")).not_to_contain_text(re.compile(r"\d(st|nd|rd|th) of"))


def test_number_fields_take_digits_of_any_script(visit):
    page = visit("/", permissions=["clipboard-read", "clipboard-write"])
    open_rules(page, unfolded=True)
    rows = page.get_by_label("Guesses", exact=True)
    rows.clear()
    page.keyboard.type("٨")
    expect(rows).to_have_value("8")
    rows.select_text()
    page.evaluate("navigator.clipboard.writeText('۱۵')")
    page.keyboard.press("ControlOrMeta+V")
    button(page, "Start game").click()
    page.wait_for_url("**/g/*")
    assert call(page, "GET", f"/games/{page.url.split('/g/')[1]}")["options"]["rows"] == 15


def test_the_sign_in_page_tells_the_server_the_time_zone(visit):
    page = visit("/account/sign-in", timezone_id="Pacific/Honolulu")
    assert "utc_offset=-600" in page.evaluate("document.cookie")


@pytest.mark.parametrize("locale", ["en-GB", "de"])
def test_a_wide_name_or_a_large_font_widens_no_page(visit, server, locale):
    page = visit("/", phone=True, locale=locale, viewport={"width": 320, "height": 640})
    me = call(page, "PATCH", "/me", {"name": "W" * 24})["player"]["id"]
    rival = server.guest("M" * 24)
    game = rival.create(mode="duel", listed=True)["id"]
    call(page, "POST", f"/games/{game}/commands", {"type": "join"})
    rival.send(game, "set_code", round=1, code="ROGY")
    call(
        page,
        "POST",
        f"/games/{game}/commands",
        {"type": "guess", "round": 1, "row": 1, "code": "RRRR"},
    )
    other = rival.send(game, "resign")["seats"][0]["player"]
    own = f"/players/{me}"
    paths = [own, f"{own}/games", f"{own}/games?rival={other}", f"{own}/record", "/", "/account"]
    for path in (*paths, f"/players/{other}", f"/g/{game}", f"/g/{game}/review"):
        page.goto(path)
        assert_no_sideways_scroll(page)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for path in ("/daily", own):
        page.goto(path)
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert_no_sideways_scroll(page)
