"""Seats that are left, lost, kept or closed to the viewer, and what the page says of each."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    button,
    command,
    csrf_header,
    enter,
    expect_text,
    game_of,
    played,
    wait_for_phase,
)

PASSWORD = "four pegs and six colours"
VOID = "import time; from games.records.actions import ratings; ratings.void({!r}, time.time())"


def sign_up(page, name, query=""):
    page.goto(f"/account/sign-up{query}")
    page.locator("[name=name]").fill(name)
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page


def sign_in(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")


def sign_out(page):
    assert page.request.post("/account/sign-out", headers=csrf_header(page)).ok


@pytest.mark.slow
def test_a_rated_game_from_its_invitation_to_being_voided(matches, server):
    ada = sign_up(matches.visit("/rules", phone=True), "Rated Ada")
    bo = sign_up(matches.visit("/rules"), "Rated Bo")
    sign_out(bo)
    bo.goto(matches.open(ada, mode="duel", rated=True).url)
    assert "sign in to join" in bo.locator("meta[name=description]").get_attribute("content")
    expect_text(ada, "A rated game needs an account.")
    bo.get_by_role("link", name="Sign in to join").click()
    sign_in(bo, "Rated Bo")
    button(bo, "Join").click()
    for page in (bo, ada):
        button(page, "Ready").click()
    enter(ada, "PPPB")
    wait_for_phase(bo, "breaking")
    enter(bo, "RROO")
    expect(played(ada)).to_have_count(1)
    expect(bo.locator(".rating")).to_have_text(["1500?", "1500?"])

    sign_out(bo)
    expect_text(bo, "You are signed out.")
    expect(bo.locator(".whoami")).to_have_text("Sign in")
    bo.locator(".notice").get_by_role("link", name="Sign in").click()
    sign_in(bo, "Rated Bo")
    expect(bo.locator(".holes")).to_be_visible()

    command(bo, "resign")
    expect(bo.locator(".rating")).to_contain_text(["(−", "(+"])
    expect_text(ada, "Your rating: 1662? (+162)")
    server.manage("shell", "-c", VOID.format(game_of(ada)))
    for page in (ada, bo):
        expect(page.locator(".verdict")).to_have_text("This game does not count")
        expect(page.locator("#game")).not_to_contain_text("162")


@pytest.mark.slow
def test_a_guest_who_signs_up_comes_back_to_a_board_that_fits(matches):
    page = matches.host({"phone": True}, mode="solo")
    sign_up(page, "Newly Ada", f"?next=/g/{game_of(page)}")
    expect(page.locator(".toast")).to_contain_text("Your account is ready.")
    expect(button(page, "Guess")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_race_starts_without_its_host_and_its_rematch_seats_a_latecomer(matches, server):
    host, bo = server.guest("Host"), server.guest("Bo")
    game = host.create(mode="race", seats=4)["id"]
    ada = matches.player("Ada")
    ada.goto(f"/g/{game}")
    button(ada, "Join").click()
    bo.send(game, "join")
    button(ada, "Report a player").click()
    button(ada, "Send the report").click()
    expect_text(ada, "Staff will look")
    expect_text(ada, "The host is away. You can start in")
    expect(button(ada, "Start now")).to_be_hidden()
    server.advance(61)
    ada.reload()
    button(ada, "Start now").click()
    wait_for_phase(ada, "countdown")

    late = matches.visit(ada.url)
    expect_text(late, "This game has begun, but a rematch will have spare seats.")
    bo.send(game, "resign")
    button(ada, "Rematch").click()
    expect_text(ada, "Waiting for Bo")
    late.get_by_role("link", name="Join or follow the rematch").click()
    button(late, "Join").click()
    expect_text(late, "Players · 2 of 4")
    bo.send(bo.send(game, "rematch")["rematch"], "ready", round=1)
    for page in (ada, late):
        expect(page.locator(".scores tbody tr")).to_have_count(3)


@pytest.mark.slow
def test_the_scores_follow_the_standings(matches):
    ada = matches.host(mode="race", seats=3)
    game, bo, cy = game_of(ada), matches.rival(ada), matches.rival(ada, "Cy")
    secret = matches.start_race(ada)
    for rival in (cy, bo):
        matches.server.advance(1)
        rival.send(game, "guess", round=1, row=1, code=secret)
    command(ada, "resign")
    expect(ada.locator(".scores tbody th")).to_have_text(["Cy", "Bo", "Ada"])
