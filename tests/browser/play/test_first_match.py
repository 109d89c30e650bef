"""Two newcomers play from the home page to a rematch, and are never there at the same time."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import button, expect_text, misses, played, tap_in
from tests.browser.home_page import pick_code

SCREEN = {"phone": True, "viewport": {"width": 390, "height": 760}}
AWAY = "/robots.txt"


def solve(page, secret, guesses):
    for number, code in enumerate(misses(secret, guesses - 1), 1):
        tap_in(page, code)
        expect(played(page)).to_have_count(number)
    tap_in(page, secret)


def hand_over(leaving, coming):
    """One friend closes the site, and the other follows what their home page says."""
    leaving.goto(AWAY)
    coming.goto("/")
    return coming.get_by_role("region", name="Waiting for you")


def take_turn(leaving, coming):
    expect_text(leaving, "The home page will say when it is your move.")
    hand_over(leaving, coming).get_by_role("link").first.tap()


@pytest.mark.slow
def test_from_the_home_page_to_a_finished_match_and_its_rematch(visit):
    ana = visit("/", **SCREEN)
    pick_code(ana, "GPOB")
    ana.get_by_label("Your name").fill("Ana")
    button(ana, "Send the link").tap()
    link = ana.get_by_label("Link to this game").input_value()
    ana.goto(AWAY)

    ben = visit(link, **SCREEN)
    expect_text(ben, "Ana has hidden a code")
    solve(ben, "GPOB", 2)
    expect_text(ben, "Cracked it in 2!")
    ben.get_by_label("Your name").fill("Ben")
    tap_in(ben, "YYRB", "Send it back")

    take_turn(ben, ana)
    solve(ana, "YYRB", 3)
    expect_text(ana, "Ben wins round 1")
    button(ana, "Hide your code").tap()
    tap_in(ana, "OOGP", "Hide code")

    take_turn(ana, ben)
    expect_text(ben, "You win round 1")
    button(ben, "Start guessing").tap()
    solve(ben, "OOGP", 1)
    tap_in(ben, "PRPR", "Send it back")

    take_turn(ben, ana)
    solve(ana, "PRPR", 2)
    expect(ana.locator(".verdict")).to_have_text("Ben wins")
    button(ana, "Rematch").tap()
    tap_in(ana, "BGYO", "Hide code")
    expect_text(ana, "Waiting for Ben")

    hand_over(ana, ben)
    ben.goto(link)
    expect(ben.locator(".verdict")).to_have_text("You win!")
    button(ben, "Accept the rematch").tap()
    solve(ben, "BGYO", 1)
    expect_text(ben, "Now hide one for Ana")
