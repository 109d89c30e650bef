"""What the game page says is so, and it does only what the player meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    button,
    command,
    enter,
    expect_draft,
    expect_text,
    game_of,
    misses,
    played,
    press,
    wait_for_phase,
)
from tests.browser.home_page import switch_theme

pytestmark = pytest.mark.slow


def test_a_guess_typed_after_time_ran_out_does_not_become_the_secret(matches, server):
    ada = matches.host(mode="duel", role="breaker", clock=30)
    bo, game = matches.rival(ada), game_of(ada)
    bo.send(game, "ready", round=1)
    press(ada, "Ready")
    wait_for_phase(ada, "setting")
    bo.send(game, "set_code", round=1, code="ROGY")
    wait_for_phase(ada, "breaking")
    server.advance(31)
    expect(button(ada, "Hide your code")).to_be_focused()
    ada.keyboard.type("BBPP")
    ada.keyboard.press("Enter")
    expect_draft(ada, "____")
    enter(ada, "GGYY")
    wait_for_phase(ada, "breaking")
    assert server.secret(game) == "GGYY"


def test_a_code_typed_after_time_ran_out_does_not_become_a_guess(matches, server):
    ada = matches.host(mode="swap", clock=300)
    matches.rival(ada).send(game_of(ada), "ready", round=1)
    press(ada, "Ready")
    wait_for_phase(ada, "setting")
    server.advance(61)
    expect_text(ada, "Time ran out, so a code was picked for you.")
    ada.keyboard.type("BBPP")
    press(ada, "Start guessing")
    expect_draft(ada, "____")


def test_a_rematch_accepted_late_asks_its_maker_to_be_ready(matches, server):
    ada = matches.host(mode="duel", clock=300)
    bo, game = matches.rival(ada), game_of(ada)
    bo.send(game, "ready", round=1)
    press(ada, "Ready")
    wait_for_phase(ada, "setting")
    bo.send(game, "resign")
    press(ada, "Rematch")
    expect_text(ada, "Rematch offered")
    server.advance(120)
    offer = bo.send(game, "rematch")["rematch"]
    bo.send(offer, "ready", round=1)
    ada.wait_for_url(f"**/g/{offer}")
    expect(ada.locator(".poster")).to_contain_text("Ready to play?")
    ada.wait_for_load_state("networkidle")
    assert bo.state(offer)["status"] == "waiting"
    press(ada, "Ready")
    wait_for_phase(ada, "setting")


def test_a_claim_says_what_it_will_do(matches, server):
    ada = matches.host(mode="race", seats=3, rounds=1, clock=600, ranking="fewest")
    bo, cy = matches.rival(ada), matches.rival(ada, "Cy")
    enter(ada, matches.start_race(ada))
    bo.line.close()
    expect(ada.locator(".notice.absent")).to_contain_text("Bo")
    server.advance(40)
    cy.state(game_of(ada))
    cy.line.close()
    expect(ada.locator(".notice.absent")).to_contain_text("Cy")
    server.advance(25)
    ada.reload()
    expect(ada.locator(".notice.claim")).not_to_contain_text("Cy")
    expect(ada.locator(".notice.claim button")).to_contain_text("Bo")
    ada.locator(".notice.claim button").click()
    expect(ada.locator(".notice.claim")).to_be_hidden()
    server.advance(40)
    ada.reload()
    press(ada, "Claim the win")
    expect_text(ada, "You win!")


def test_a_claim_that_nobody_loses_by_is_no_win(matches, server):
    ada = matches.host(mode="duel", role="maker")
    bo, game = matches.rival(ada), game_of(ada)
    bo.send(game, "resign")
    offer = bo.send(game, "rematch")["rematch"]
    press(ada, "Accept the rematch")
    ada.wait_for_url(f"**/g/{offer}")
    server.advance(61)
    ada.reload()
    press(ada, "Call the game off")
    expect_text(ada, "Game called off")


def test_a_racer_who_solves_and_resigns_waits_for_nobody(matches):
    ada = matches.host(mode="race", seats=3)
    matches.rival(ada), matches.rival(ada, "Cy")
    enter(ada, matches.start_race(ada))
    expect_text(ada, "Waiting for 2 players")
    command(ada, "resign")
    expect(ada.locator(".waiting")).to_have_text("Resigned")


def test_a_lobby_seat_opens_again_after_a_minute_away(matches, server):
    ada = matches.host(mode="duel", clock=60, lobby=True)
    server.guest("Bo").send(game_of(ada), "join")
    expect_text(ada, "Ready to play?")
    server.advance(61)
    expect_text(ada, "Waiting for a rival")


def test_enter_sends_the_row_after_a_click_on_the_menu_or_the_theme(matches):
    ada, _ = matches.breaking("ROGY")
    ada.keyboard.type("RRRR")
    switch_theme(ada)
    ada.keyboard.press("Enter")
    expect(played(ada)).to_have_count(1)
    ada.keyboard.type("OOOO")
    press(ada, "Menu")
    press(ada, "Close")
    ada.keyboard.press("Enter")
    expect(played(ada)).to_have_count(2)


def test_a_refused_name_is_not_mentioned_once_the_player_has_joined(matches, visit):
    bo = visit(matches.host(mode="race", seats=3).url)
    bo.get_by_label("Your name").fill("W" * 99)
    bo.keyboard.press("Enter")
    expect(bo.locator(".toast p")).to_be_visible()
    expect(button(bo, "Join")).not_to_have_attribute("aria-busy", "true")
    bo.get_by_label("Your name").fill("Bo")
    bo.keyboard.press("Enter")
    expect(button(bo, "Join")).to_be_hidden()
    assert bo.locator(".toast p").count() == 0


def test_submit_stays_on_a_small_screen_in_a_last_call(matches):
    screen = {"phone": True, "viewport": {"width": 568, "height": 320}}
    ada = matches.host(screen, mode="race", seats=2, pegs=8, colours=10, repeats=False)
    bo, secret = matches.rival(ada), matches.start_race(ada)
    enter(ada, secret[1:] + secret[0])
    expect(ada.locator(".stage .played .keys")).to_have_text("×8")
    bo.send(game_of(ada), "guess", round=1, row=1, code=secret)
    expect(ada.locator(".last-call")).to_be_in_viewport(ratio=1)
    expect(button(ada, "Guess")).to_be_in_viewport(ratio=1)


def test_a_result_leaves_a_small_screen_three_rows_and_standings_follow_it(matches, server):
    screen = {"phone": True, "viewport": {"width": 360, "height": 640}}
    ada = matches.host(screen, mode="race", seats=3, rounds=3)
    rivals, game = (matches.rival(ada), matches.rival(ada, "Cy")), game_of(ada)
    matches.start_race(ada)
    for number, (own, *others) in enumerate([(3, 5, 4), (3, 5, 4), (6, 4, 5)], 1):
        wait_for_phase(ada, "breaking")
        secret = server.secret(game)
        for rival, rows in zip(rivals, others, strict=True):
            for row, code in enumerate([*misses(secret, rows - 1), secret], 1):
                rival.send(game, "guess", round=number, row=row, code=code)
        enter(ada, *misses(secret, own - 1), secret)
        wait_for_phase(ada, "over")
        if number < 3:
            server.advance(20)
            wait_for_phase(ada, "countdown")
            server.advance(3)
    expect_text(ada, "You win!")
    expect(played(ada).nth(3)).to_be_in_viewport(ratio=1)
    press(ada, "Menu")
    press(ada, "Standings")
    expect(ada.locator(".standing .name")).to_contain_text(["Ada", "Bo", "Cy"])
    expect(ada.locator(".standing .points")).to_have_text(["2 points", "1 point", "0 points"])
