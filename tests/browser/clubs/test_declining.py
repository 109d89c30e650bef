"""Declining a league match loses it, so the page asks first."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.clubs.test_a_term import PASSWORD, InBrowser

pytestmark = pytest.mark.slow


def test_a_league_match_is_declined_only_after_a_warning(visit, server):
    page = visit("/account/sign-up", phone=True)
    page.locator("[name=name]").fill(f"Leader {uuid4().hex[:8]}")
    page.locator("[name=password1]").fill(PASSWORD)
    page.locator("[name=password2]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    leader, anna = InBrowser(page), server.guest("Anna")
    club = leader.ok("POST", "/clubs", json={"name": "The office"})
    anna.ok("POST", "/clubs/join", json={"code": club["join_code"]})
    terms = {"name": "Winter", "ends": "2999-01-01", "mode": "swap"}
    league = leader.ok("POST", f"/clubs/{club['id']}/leagues", json=terms)["id"]
    invited = {"player": club["members"][0]["player"]}
    game = anna.ok("POST", f"/leagues/{league}/matches", json=invited)["id"]

    page.goto("/")
    expect(page.locator("#inbox li")).to_contain_text("Anna invites you to a league matchWinter")
    page.goto(f"/g/{game}")
    page.get_by_role("button", name="Decline").press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("If you decline, you lose this league match.")
    assert anna.ok("GET", f"/games/{game}")["status"] == "waiting"
    dialog.get_by_role("button", name="Decline").press("Enter")
    expect(page.get_by_text("The invitation was declined.").first).to_be_visible()
    expect(dialog).to_be_hidden()
