"""Puzzles, the coach, and trying a position again, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.game_page import (
    button,
    call,
    enter,
    game_of,
    misses,
    puzzle_on,
    stored_codes,
    tap_in,
)
from tests.support.puzzles import answer_to, wrong_answer


def test_a_newcomer_solves_one_misses_one_and_is_walked_through_it(visit):
    page = visit("/puzzles", phone=True)
    expect(page.locator(".says")).to_contain_text("Learn the keys: 1 of 3")
    tap_in(page, answer_to(puzzle_on(page)), "Check")
    expect(page.locator(".says")).to_contain_text("Solved")
    button(page, "Next puzzle").tap()

    puzzle = puzzle_on(page)
    button(page, "Notes").tap()
    note = button(page, "Cross off red in place 1")
    note.tap()
    assert_accessible(page)
    page.reload()
    button(page, "Notes").tap()
    expect(note).to_have_attribute("aria-pressed", "true")
    tap_in(page, wrong_answer(puzzle), "Check")
    expect(page.locator(".says")).to_contain_text("Row 1 rules that out")
    expect(page.locator(".row.broken .earned.exact")).to_have_count(2)
    expect(page.locator("#spoken")).to_contain_text("would have scored 2 exact, 0 misplaced, not")

    button(page, "Hint").tap()
    expect(page.locator(".says")).to_contain_text("Row 1 has no keys")
    expect(page.locator(".peg.marked")).to_have_count(2)
    assert_accessible(page)
    button(page, "Give up").tap()
    button(page, "Walk me through it").tap()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".cell.sure")).to_have_text(list(answer_to(puzzle)))
    assert_no_sideways_scroll(page)
    page.locator(".puzzle-rating").tap()
    expect(page.locator("main")).to_contain_text("Puzzles that you missed")
    assert_accessible(page)


@pytest.mark.slow
def test_the_coach_holds_a_row_back_and_the_review_offers_it_again(visit, server):
    page = visit("/progress")
    button(page, "Play with the coach").click()
    expect(page.get_by_role("switch", name="Coach")).to_be_checked()
    secret = server.secret(game_of(page))
    absent = [code for code in misses(secret, 6) if code[0] not in secret]
    first, ruled_out = absent[0], absent[0][0] + secret[1:]

    enter(page, first, first)
    expect(page.locator("dialog")).to_contain_text("You played this as guess 1")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".stage .played")).to_have_count(1)
    enter(page, ruled_out)
    expect(page.locator("dialog")).to_contain_text("Row 1 has no keys, so there is no")
    assert_accessible(page)
    assert stored_codes(page) == [first]
    button(page, "Send it anyway").click()
    enter(page, secret)
    expect(page.locator(".grade")).not_to_be_empty()

    page.get_by_role("link", name="See how it went").click()
    expect(page.locator(".objection")).to_contain_text("If guess 2 were the code, guess 1 would")
    assert_accessible(page)
    button(page, "Try again from here").first.click()
    expect(page.locator(".holes")).to_be_visible()
    assert call(page, "GET", f"/games/{game_of(page)}")["assisted"]
