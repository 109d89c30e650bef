"""Each way of composing a row."""

import json

import pytest
from playwright.sync_api import expect

from games.engine import Refusal, Rules, parse_code
from tests.browser.game_page import (
    button,
    enter,
    expect_draft,
    played,
    stored_codes,
    wait_for_phase,
)
from tests.browser.home_page import switch_theme

HOLD_MS = 500
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def page(matches):
    return matches.breaking("PPPB")[0]


def hole(page, number):
    return page.locator(".hole").nth(number - 1)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stop_time(page):
    """So that a slow machine's drag is never taken for a hold."""
    page.clock.pause_at("2100-01-01")
    page.reload()


def test_the_mouse(page):
    stop_time(page)
    button(page, "red").click()
    hole(page, 4).click()
    button(page, "blue").click()
    expect_draft(page, "R__B")
    hole(page, 1).click()
    expect_draft(page, "___B")

    button(page, "green").drag_to(hole(page, 2))
    hole(page, 4).drag_to(hole(page, 2))
    expect_draft(page, "_B_G")
    hole(page, 4).drag_to(page.locator(".match"))
    expect_draft(page, "_B__")

    button(page, "yellow").hover()
    page.mouse.down()
    page.clock.run_for(HOLD_MS)
    expect_draft(page, "YBYY")
    page.mouse.up()
    hole(page, 2).click(button="right")
    press(page, "Enter")
    expect(played(page)).to_have_text(["YBYY"])
    expect_draft(page, "_B__")

    played(page).click()
    expect_draft(page, "YBYY")
    button(page, "Delete the last peg").click()
    expect_draft(page, "YBY_")
    page.locator(".played .keys").click()
    expect(page.locator(".toast")).to_have_text("1 peg is in the code but in the wrong place.")


def test_a_finger(matches):
    page, _ = matches.breaking("PPPB", {"phone": True})
    stop_time(page)
    screen = page.context.new_cdp_session(page)

    def touch(type, *targets):
        points = [centre(target) for target in targets]
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    touch("touchStart", button(page, "green"))
    touch("touchMove", hole(page, 3))
    touch("touchEnd")
    expect_draft(page, "__G_")
    touch("touchStart", button(page, "red"))
    page.clock.run_for(HOLD_MS)
    expect_draft(page, "RRGR")
    touch("touchEnd")
    touch("touchStart", hole(page, 3))
    page.clock.run_for(HOLD_MS)
    expect(hole(page, 3)).to_have_accessible_name("Hole 3: green, locked")
    touch("touchEnd")

    page.get_by_role("button", name="Notes").tap()
    button(page, "orange").tap()
    hole(page, 1).tap()
    expect(button(page, "orange, crossed off")).to_be_visible()
    button(page, "Guess").tap()
    expect_draft(page, "R_G_")


def test_the_keyboard_and_what_survives_a_reload(page):
    page.keyboard.type("r2Yg")
    expect_draft(page, "ROYG")
    press(page, "Backspace", "ArrowLeft", "ArrowLeft", "Delete")
    expect_draft(page, "R_Y_")
    press(page, "b", "l", "f")
    expect_draft(page, "RBYB")
    press(page, "Enter")
    expect(played(page)).to_have_text(["RBYB"])
    press(page, "ArrowUp")
    expect_draft(page, "RBYB")
    press(page, "Escape", "x", "o", "g")
    expect_draft(page, "GB__")

    page.reload()
    expect_draft(page, "GB__")
    expect(hole(page, 2)).to_have_accessible_name("Hole 2: blue, locked")
    expect(button(page, "orange, crossed off")).to_be_visible()
    button(page, "purple").press("Space")
    expect_draft(page, "GBP_")

    press(page, "?")
    page.get_by_role("switch", name="Letter and digit keys").click()
    press(page, "Escape", "r")
    expect_draft(page, "GBP_")


@pytest.mark.slow
def test_pasted_text_is_read_as_the_server_reads_it(page):
    spellings = ["rogy", "B P, r-o", " 1243\n", "red orange GREEN yellow", "ＧＧ１２"]
    for text in [*spellings, "", "ROG", "ROGYB", "ROGW", "hello", "R" * 300]:
        press(page, "Escape")
        page.evaluate(PASTE, text)
        try:
            expect_draft(page, parse_code(text, Rules()))
        except Refusal:
            expect(page.locator(".toast")).not_to_be_empty()
            expect_draft(page, "____")


def test_bulls_and_cows_is_digits_and_a_bad_row_says_why(matches):
    page, _ = matches.breaking("9876", colours=10, repeats=False)
    expect(page.locator(".tray .peg")).to_have_text(list("1234567890"))
    enter(page, "10")
    expect(page.locator(".toast")).to_have_text("Fill 2 more holes first.")
    enter(page, "12")
    expect(page.locator(".toast")).to_have_text("No repeats on this board: 1 is used twice.")
    assert stored_codes(page) == []
    press(page, "Backspace", "Backspace")
    enter(page, "23")
    expect(played(page)).to_have_text(["1023"])


def test_a_random_code_can_be_set_unseen(matches, server):
    page = matches.host(mode="duel", pegs=6, repeats=False)
    matches.rival(page)
    button(page, "Cover my code").click()
    button(page, "Random").click()
    expect_draft(page, "??????")
    button(page, "Hide code").click()
    wait_for_phase(page, "breaking")
    expect(page.locator(".board-shield .code")).to_have_text("??????")
    button(page, "Cover my code").click()
    secret = server.secret(page.url.rsplit("/")[-1])
    expect(page.locator(".board-shield .code")).to_have_text(secret)


@pytest.mark.slow
def test_enter_submits_whichever_button_was_pressed_before(page):
    switch_theme(page)
    for _ in range(4):
        button(page, "red").click()
    press(page, "Enter")
    expect(played(page)).to_have_text(["RRRR"])
    button(page, "Menu").click()
    press(page, "Escape")
    for _ in range(4):
        button(page, "blue").click()
    press(page, "Enter")
    expect(played(page)).to_have_text(["RRRR", "BBBB"])


def test_another_layout_types_colours_and_an_idle_key_says_so_once(page):
    for key, code in [("к", "KeyR"), ("é", "Digit2"), ("۳", "Digit3"), ("я", "KeyZ")]:
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect_draft(page, "ROY_")
    expect(page.locator(".toast")).to_contain_text("That does nothing.")
    press(page, "g", "z")
    expect(page.locator(".toast")).to_be_empty()


def test_a_hint_says_that_it_undoes_a_lock(matches):
    page = matches.host(mode="solo")
    expect_draft(page, "____")
    page.keyboard.type("plplplpl")
    button(page, "Hint").click()
    expect(page.locator(".toast")).to_contain_text("It replaces")


@pytest.mark.slow
def test_a_row_that_meets_a_bug_is_handed_back(page):
    def fail(socket):
        server = socket.connect_to_server()

        def answer(text):
            frame = json.loads(text)
            if frame["type"] != "guess":
                return server.send(text)
            error = {"code": "server_error", "message": "Something broke."}
            return socket.send(json.dumps({"type": "error", "id": frame["id"], "error": error}))

        socket.on_message(answer)

    page.route_web_socket("**/ws/**", fail)
    page.reload()
    enter(page, "RlROO")
    expect(page.locator(".toast")).to_have_text("That did not count. Something broke.")
    expect_draft(page, "RROO")


@pytest.mark.slow
def test_a_first_game_explains_each_row(page):
    enter(page, "PBRR")
    expect(page.locator(".keys-said")).to_have_text(
        "This guess has 1 peg in the right place and 1 right peg in the wrong place."
    )
    button(page, "Menu").click()
    page.get_by_role("switch", name="Explain the keys").click()
    page.reload()
    expect(played(page)).to_have_count(1)
    expect(page.locator(".keys-said")).to_be_hidden()
