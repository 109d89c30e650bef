"""One tablet, and the pupils who take turns at it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible_in_both_themes
from tests.browser.game_page import button, call, enter
from tests.browser.parties.test_parties import join, open_party
from tests.browser.party_page import party_of
from tests.support.parties import order

pytestmark = pytest.mark.slow


def test_max_types_over_zoes_name_and_is_asked_who_he_is(visit, server):
    screen = open_party(visit, server, rounds=2)
    tablet = join(visit, server, screen, "Zoe")
    expect(button(tablet, "Not Zoe?")).to_be_visible()
    zoe = call(tablet, "GET", "/me")["player"]
    call(tablet, "POST", "/games", {"mode": "solo"})
    tablet.goto("/challenges/new")
    tablet.get_by_label("Or type the code").fill("ROGY")
    tablet.get_by_label("Your name").fill("Max")
    button(tablet, "Hide the code and get a link").click()
    expect(tablet.get_by_role("dialog")).to_contain_text("loses those of Zoe")
    assert_accessible_in_both_themes(tablet)
    tablet.keyboard.press("Escape")
    assert call(tablet, "GET", "/me")["player"] == zoe
    button(tablet, "Hide the code and get a link").click()
    button(tablet, "No, start as a new guest").click()
    tablet.wait_for_url("**/c/*")
    assert call(tablet, "GET", "/me")["player"]["name"] == "Max"
    assert call(tablet, "GET", "/games?list=mine")["items"] == []


def test_a_challenges_link_asks_before_it_forgets_zoe(matches, server):
    tablet = matches.player("Zoe")
    call(tablet, "POST", "/games", {"mode": "solo"})
    challenge = server.guest("Ann").ok("POST", "/challenges", json={"code": "ROGY"})["id"]
    tablet.goto(f"/c/{challenge}")
    button(tablet, "Not Zoe?").click()
    with tablet.expect_navigation():
        button(tablet, "No, start as a new guest").click()
    enter(tablet, "RROO")
    tablet.wait_for_url("**/g/*")
    assert call(tablet, "GET", "/me")["player"]["name"] != "Zoe"


def test_a_challenge_offers_the_name_from_a_party_and_takes_it_only_when_sent(visit, server):
    tablet = join(visit, server, open_party(visit, server, rounds=2), "Zoe")
    expect(button(tablet, "Not Zoe?")).to_be_visible()
    tablet.goto("/challenges/new")
    tablet.get_by_label("Or type the code").fill("ROGY")
    expect(tablet.get_by_label("Your name")).to_have_value("Zoe")
    assert call(tablet, "GET", "/me")["player"]["name"] != "Zoe"
    button(tablet, "Hide the code and get a link").click()
    tablet.wait_for_url("**/c/*")
    assert call(tablet, "GET", "/me")["player"]["name"] == "Zoe"


def test_a_name_that_the_host_replaces_leaves_the_whole_phone(visit, server):
    screen = open_party(visit, server, rounds=2)
    tablet = join(visit, server, screen, "Rudi")
    screen.get_by_role("button", name="Rudi").click()
    button(screen, "Replace the name").click()
    expect(tablet.locator("#party")).not_to_contain_text("Rudi")
    expect(tablet.locator("[data-not-me]")).to_contain_text(tablet.inner_text(".party-big"))


def test_the_pin_of_the_same_party_asks_again_and_the_host_undoes_a_removal(visit, server):
    screen = open_party(visit, server, rounds=2)
    tablet = join(visit, server, screen, "Zoe")
    expect(tablet.locator("#party")).to_contain_text("You are in")
    order(server.guest("Ann"), party_of(screen), "join")
    tablet.goto(f"/join?pin={screen.locator('.pin').inner_text()}")
    expect(tablet.get_by_role("link", name="Continue")).to_be_visible()
    button(tablet, "Not Zoe?").click()
    tablet.get_by_label("Your name").fill("Max")
    button(tablet, "Join").click()
    expect(screen.locator(".chip")).to_have_text(["Ann", "Max"])

    screen.get_by_role("button", name="Max").click()
    button(screen, "Remove").click()
    expect(tablet.locator("#party")).to_contain_text("You were removed")
    button(screen, "Menu").click()
    button(screen, "Let a player back").click()
    screen.get_by_role("dialog").get_by_role("button", name="Max").click()
    expect(tablet.locator("#party")).to_contain_text("You are in")
