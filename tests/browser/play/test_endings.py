"""A match on the page: the score, what the round needs, the pause between rounds and the reason."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.game_page import button, enter, expect_text, game_of, played

pytestmark = pytest.mark.slow


def test_a_level_duel_goes_to_the_better_guesses(matches, visit):
    ada = matches.host({"phone": True}, mode="duel", tiebreak=True)
    bo, game = matches.rival(ada), game_of(ada)
    watcher = visit(ada.url)
    enter(ada, "GPOB")
    expect(ada.locator(".game")).to_have_attribute("data-phase", "breaking")
    for row, code in enumerate(["RRRR", "OOOO", "GPOB"], 1):
        bo.send(game, "guess", round=1, row=row, code=code)
    bo.send(game, "set_code", round=2, code="GPOB")

    # The next round has begun, but Ada still sees how Bo broke her code.
    expect(button(ada, "Start guessing")).to_be_visible()
    expect(played(ada)).to_have_count(3)
    expect(ada.locator(".tray")).to_have_count(0)
    expect(ada.locator(".score-figures")).to_have_text("3–0")
    assert_accessible(ada)
    button(ada, "Start guessing").tap()
    expect(ada.locator(".stake-line")).to_have_text("Match point Solve it in 2 to win")
    expect_text(watcher, "Ada must solve it in 2 to win")
    ada.reload()
    enter(ada, "RROY", "GPBO")
    expect(ada.locator(".need")).to_have_text("Solve it in 3 for a tie-break")
    enter(ada, "GPOB")

    expect(ada.locator(".verdict")).to_have_text("You win the tie-break")
    expect_text(watcher, "Level on points, but Ada chose better guesses.")
    assert_accessible(watcher)
    ada.get_by_role("link", name="See the guess that decided it").tap()
    expect(ada.locator("#costliest")).to_be_visible()


def test_a_swap_ends_early_and_links_to_the_last_solve(matches):
    ada = matches.host(mode="swap", tiebreak=True)
    bo, game = matches.rival(ada), game_of(ada)
    for number in (1, 2):
        if number == 2:
            expect(ada.locator(".match-point")).to_have_text("Your match point")
            expect(ada.locator(".holes")).to_have_count(0)
            button(ada, "Hide your code").click()
        bo.send(game, "set_code", round=number, code="OORB")
        enter(ada, "GPOB")
        expect(ada.locator(".game")).to_have_attribute("data-phase", "breaking")
        for row, code in enumerate(["RRRR", "GPOB"], 1):
            bo.send(game, "guess", round=number, row=row, code=code)
        enter(ada, "OORB")
    expect_text(ada, "You won more rounds: 2 to 0.")
    ada.get_by_role("link", name="See the guess that decided it").click()
    expect(ada.locator("tr:target")).to_have_id("guess-1")
