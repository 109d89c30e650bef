"""The game page for every screen and every player."""

import pytest
from playwright.sync_api import expect

from games.templatetags.pegs import keys, pegs
from tests.browser.checks import assert_accessible_in_both_themes, assert_no_layout_shift, resize
from tests.browser.conftest import MOVING
from tests.browser.game_page import (
    button,
    command,
    enter,
    expect_text,
    game_of,
    open_replay,
    played,
    wait_for_phase,
)
from tests.browser.sources import serve_sources

SCREENS = [(320, 568), (390, 664), (568, 320), (844, 390), (768, 1024), (960, 540), (1920, 1080)]
SPILLING = """() => [document.documentElement, ...document.querySelectorAll(".rows, .row, .tools")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className || box.tagName)"""
# With 300 bytes of headers for each file, as browsers count them.
WEIGHT = """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
# As Chromium does it: each text gives way to an element of the translator's own.
TRANSLATE = """() => {
    for (const parent of document.querySelectorAll("#game *:not([translate=no], [translate=no] *)"))
        for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
            const font = document.createElement("font");
            font.textContent = `«${text.data}»`;
            text.replaceWith(font);
        }
}"""


def assert_light(page):
    assert 30_000 < page.evaluate(WEIGHT) < 100_000


def assert_sound(page):
    """Nothing for axe to find in either theme, and nothing too wide for the narrowest phone."""
    assert_accessible_in_both_themes(page)
    size = page.viewport_size
    resize(page, 320, 568)
    assert page.evaluate(SPILLING) == []
    resize(page, **size)


@pytest.mark.slow
def test_each_state_of_a_duel_on_a_phone(matches, visit):
    ada = matches.host({"phone": True}, mode="duel")
    assert_sound(ada)
    assert_sound(visit(ada.url, phone=True))
    game, bo = game_of(ada), matches.rival(ada)
    wait_for_phase(ada, "setting")
    assert_sound(ada)
    enter(ada, "BYRY")
    wait_for_phase(ada, "breaking")
    bo.send(game, "guess", round=1, row=1, code="RROO")
    expect_text(ada, "256")
    assert_sound(ada)

    bo.send(game, "guess", round=1, row=2, code="BYRY")
    bo.send(game, "set_code", round=2, code="PPPB")
    enter(ada, "RROO", "xgBl")
    expect(played(ada)).to_have_text(["RROO"])
    assert_sound(ada)
    button(ada, "Menu").click()
    assert_sound(ada)
    command(ada, "resign")
    button(ada, "Close").click()
    expect(ada.locator(".verdict")).to_be_visible()
    assert_sound(ada)


@pytest.mark.slow
def test_each_state_of_a_race_on_a_desktop(matches, visit):
    ada = matches.host(mode="race", rounds=2, seats=3, clock=3600)
    game, bo, cy = game_of(ada), matches.rival(ada), matches.rival(ada, "Cy")
    secret = matches.start_race(ada)
    bo.send(game, "guess", round=1, row=1, code=secret)
    assert_sound(ada)
    assert_sound(visit(f"/g/{game}?tv=1"))
    ada.keyboard.press("?")
    assert_sound(ada)
    ada.keyboard.press("Escape")

    ada.context.set_offline(True)
    enter(ada, secret)
    expect_text(ada, "Unsent")
    assert_sound(ada)
    ada.context.set_offline(False)
    expect_text(ada, "Waiting for Cy")
    cy.send(game, "resign")
    expect_text(ada, "Round 2 begins in")
    assert_sound(ada)
    bo.send(game, "resign")
    expect(ada.locator(".verdict")).to_be_visible()
    assert_sound(ada)
    open_replay(ada)
    assert_sound(ada)


@pytest.mark.parametrize(("count", "colours", "rows"), [(2, 2, 2), (5, 8, 12), (8, 10, 20)])
@pytest.mark.slow
def test_every_board_fits_every_screen(matches, count, colours, rows):
    board = {"pegs": count, "colours": colours, "rows": rows}
    page, _ = matches.breaking("O" * count, **board)
    for row in range(1, rows):
        command(page, "guess", round=1, row=row, code="R" * count)
    expect(played(page)).to_have_count(rows - 1)
    for size in SCREENS:
        resize(page, *size)
        assert page.evaluate(SPILLING) == [], size
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1], size
        for part in (".composing", ".tray", ".submit"):
            expect(page.locator(part), str(size)).to_be_in_viewport(ratio=0.98)
        assert played(page).last.locator(".peg").first.bounding_box()["width"] >= 20


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.slow
def test_the_first_load_is_light_and_still(matches, visit, phone):
    ada, _ = matches.breaking("PPPB", {"phone": phone})
    enter(ada, "RROO")
    expect(played(ada)).to_have_count(1)
    page = visit(ada.url, phone=phone, storage_state=ada.context.storage_state(), **MOVING)
    visit(ada.url)
    expect_text(page, "1 watching")
    assert_light(page)
    assert_no_layout_shift(page)


@pytest.mark.slow
def test_the_first_load_is_light_while_waiting_and_for_the_maker(matches, visit):
    ada = matches.host(mode="duel", role="maker")
    waiting = visit(ada.url, storage_state=ada.context.storage_state())
    expect(waiting.get_by_alt_text("QR code of the link")).to_have_js_property("complete", True)
    assert_light(waiting)

    bo = matches.rival(ada)
    command(ada, "set_code", round=1, code="GPOB")
    bo.send(game_of(ada), "guess", round=1, row=1, code="RROO")
    making = visit(ada.url, storage_state=ada.context.storage_state())
    expect(making.locator(".chances")).to_be_visible()
    expect(making.locator(".possible")).to_be_visible()
    assert_light(making)


@pytest.mark.slow
def test_a_browsers_translation_stays_where_the_words_are_the_same(matches):
    page, _ = matches.breaking("PPPB")
    page.evaluate(TRANSLATE)
    enter(page, "RROO")
    expect(played(page)).to_have_text(["RROO"])
    expect(page.locator(".submit .button")).to_have_text("«Guess»")
    expect(page.locator(".tray .peg")).to_have_text(list("ROYGBP"))
    expect(page.locator(".centre .identity")).to_have_text("AdaYou · guess 2 of 12")


@pytest.mark.slow
def test_small_screens_hide_nothing(matches):
    page = matches.host({"phone": True}, mode="duel", role="breaker", pegs=8, colours=10)
    matches.rival(page).send(game_of(page), "set_code", round=1, code="ROYGBPWK")
    resize(page, 320, 568)
    enter(page, "OYGBPWKR", "")
    assert page.locator(".played .key").first.bounding_box()["width"] >= 9
    toast, rows = (page.locator(part).bounding_box() for part in (".toast p", ".rows"))
    assert toast["y"] + toast["height"] <= rows["y"]
    enter(page, "ROYGBPWK")
    wait_for_phase(page, "setting")
    assert page.locator(".subtitle").evaluate(
        "(line) => line.scrollHeight <= line.clientHeight + 1"
    )
    resize(page, 740, 340)
    expect(button(page, "Hide code")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_keys_read_in_forced_colours_and_motion_can_be_off(matches):
    page, _ = matches.breaking("PPPB", {"forced_colors": "active", "reduced_motion": "reduce"})
    enter(page, "PBRR")
    row = page.locator(".played")
    expect(row.locator(".exact")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(row.locator(".misplaced")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(row.locator(".misplaced")).to_have_css("border-color", "rgb(0, 0, 0)")
    expect(row.locator(".key-line").first).to_have_css("animation-duration", "0s")


def test_templates_draw_pegs_as_the_page_does(matches):
    page = matches.host(mode="solo")
    drawn = serve_sources(page).evaluate(
        """async () => {
            const { pegs, keys, blanks } = await import("/games/frontend/board/pegs.js");
            const parts = [pegs("ROKM"), pegs("ROKM", true), blanks("unknown", 3)];
            return [...parts, keys(1, 2), keys(0, 0), keys(null, null)].map((e) => e.outerHTML);
        }""",
    )
    codes = [pegs("ROKM"), pegs("ROKM", digits=True), pegs("???")]
    assert drawn == [*codes, keys(1, 2), keys(0, 0), keys(None, None)]
