"""Whole matches, played and watched in real browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import MOVING
from tests.browser.game_page import (
    Wire,
    button,
    enter,
    expect_text,
    game_of,
    misses,
    played,
    tap_in,
    wait_for_phase,
)


def test_three_browsers_play_and_watch_a_duel(matches, visit):
    ada = matches.host(mode="duel", pegs=5)
    bo, watcher = visit("/rules"), visit("/rules")
    wires = {page: Wire(page, ada.url) for page in (ada, bo, watcher)}
    expect_text(ada, "1 empty seat")
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(bo.locator(".whoami-name")).to_have_text("Bo")

    for maker, breaker, secret, guesses in [
        (ada, bo, "PBGYO", ["RROOY", "GGBBP"]),
        (bo, ada, "OYRPG", ["BBBBB"]),
    ]:
        expect(button(maker, "Hide code")).to_be_visible()
        enter(maker, secret)
        wait_for_phase(breaker, "breaking")
        enter(breaker, *guesses)
        for page in wires:
            expect(played(page)).to_have_text(guesses)
        breaker.keyboard.type("YPYPB")
        expect(maker.locator(".watched .code")).to_have_text("YPYPB")
        assert wires[maker].holds(secret)
        assert not wires[breaker].holds(secret)
        assert not wires[watcher].holds(secret)
        expect(watcher.locator(".thinking .code")).to_have_text("YPYPB")
        breaker.keyboard.press("Escape")
        enter(breaker, secret)
        for page in wires:
            expect(page.locator(":is(.band, .side-head) .code")).to_have_text(secret)

    expect(ada.locator(".verdict")).to_have_text("You win!")
    for page in (bo, watcher):
        expect(page.locator(".verdict")).to_have_text("Ada wins")
        expect_text(page, "3–2 on points.")
    expect(watcher.locator(".scores tbody tr")).to_have_text(["Ada3–3", "Bo–22"])
    expect(ada.get_by_role("link", name="See how it went")).to_have_attribute(
        "href", f"/g/{game_of(ada)}/review"
    )


@pytest.mark.slow
def test_three_browsers_play_and_watch_a_race(matches, visit, server):
    ada = matches.host(mode="race", pegs=5)
    bo, watcher = matches.friend(ada), visit("/rules")
    wires = {page: Wire(page, ada.url) for page in (ada, bo, watcher)}
    expect_text(watcher, "You are watching")
    button(ada, "Ready").click()
    button(bo, "Ready").click()
    for page in wires:
        wait_for_phase(page, "breaking")
    secret = server.secret(game_of(ada))
    first, second = misses(secret, 2)

    enter(ada, first)
    enter(bo, second)
    for page in wires:
        expect(page.locator(".played .keys[role=img]")).to_have_count(2)
        assert not wires[page].holds(secret)
        assert wires[page].holds(first) == (page is ada)
        assert wires[page].holds(second) == (page is bo)
    expect_text(ada, "1 watching")

    enter(ada, secret)
    expect(ada.locator(".beside .played .code")).to_have_text([second])
    for page in (bo, watcher):
        expect_text(page, "Last chance")
        assert not wires[page].holds(secret)

    enter(bo, first, secret)
    expect(watcher.locator(".verdict")).to_have_text("Ada wins")
    assert wires[watcher].holds(secret)


@pytest.mark.slow
def test_a_public_race_covers_the_solving_row_until_the_round_is_over(matches, visit):
    ada = matches.host(mode="race", boards="public")
    bo, watcher = matches.rival(ada), visit(ada.url)
    secret = matches.start_race(ada)
    miss = misses(secret, 1)[0]
    enter(ada, miss, secret)
    expect(played(watcher)).to_have_text([miss, ""])
    expect(played(watcher).last).to_have_accessible_name("hidden guess")
    bo.send(game_of(ada), "resign")
    expect(played(watcher)).to_have_text([miss, secret])


@pytest.mark.slow
def test_a_match_by_touch_on_a_phone(matches):
    ada = matches.host({"phone": True, **MOVING}, mode="duel")
    game, bo = game_of(ada), matches.rival(ada)
    tap_in(ada, "BYRY", "Hide code")
    wait_for_phase(ada, "breaking")
    for row, code in enumerate(["RROO", "GGBB", "ROYB", "YBRP"], 1):
        bo.send(game, "guess", round=1, row=row, code=code)
    expect(ada.locator(".left")).to_contain_text(["256", "48", "9", "2"])
    expect(ada.locator(".insight")).to_have_text("2codes still possibleYours, and OBPY")
    bo.send(game, "guess", round=1, row=5, code="BYRY")
    expect_text(ada, "Bo cracked it in 5 guesses")

    bo.send(game, "set_code", round=2, code="GPOB")
    for code in [*misses("GPOB", 6), "GPOB"]:
        expect(ada.locator(".composing")).to_be_in_viewport(ratio=1)
        assert ada.evaluate("document.documentElement.scrollHeight") == 664
        tap_in(ada, code)
    expect(ada.locator(".verdict")).to_have_text("Bo wins")
    expect(button(ada, "Rematch")).to_be_in_viewport(ratio=1)
    assert ada.evaluate("visualViewport.scale") == 1


def tab_to(page, name):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == name:
            assert page.evaluate("getComputedStyle(document.activeElement).outlineWidth") == "2px"
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_a_match_by_keyboard_is_announced(matches, server):
    ada = matches.host(MOVING, mode="race", rounds=2)
    game, bo = game_of(ada), matches.rival(ada)
    for number in (1, 2):
        bo.send(game, "ready", round=number)
        expect(button(ada, "Ready")).to_be_visible()
        tab_to(ada, "Ready")
        ada.keyboard.press("Enter")
        expect(ada.get_by_role("heading", name="Get ready")).to_be_focused()
        server.advance(3)
        wait_for_phase(ada, "breaking")
        expect(ada.locator(".composing")).to_be_focused()
        expect(ada).to_have_title("Your move · Race · Mastermind")
        secret = server.secret(game)
        enter(ada, secret.lower())
        expect_text(ada, "Waiting for Bo")
        expect(ada).to_have_title("Race · Mastermind")
        for row, code in enumerate([*misses(secret, 1), secret], 1):
            bo.send(game, "guess", round=number, row=row, code=code)
        expect(ada.locator(".band h2")).to_be_focused()

    expect(ada.locator(".verdict")).to_have_text("You win!")
    own_rows = ada.get_by_role("log").locator("p", has_text="Guess 1:").filter(has_not_text="Bo")
    expect(own_rows).to_contain_text([": 4 exact, 0 misplaced."] * 2)
    expect(own_rows).to_have_count(2)
    ada.keyboard.press("?")
    expect(ada.get_by_role("dialog", name="Shortcuts")).to_be_visible()
    ada.keyboard.press("Escape")
    tab_to(ada, "Rematch")


@pytest.mark.slow
def test_a_lost_solo_game_turns_the_code_over_and_starts_again(matches, server):
    ada = matches.host(mode="solo", rows=2)
    secret = server.secret(game_of(ada))
    enter(ada, *misses(secret, 2))
    expect(ada.locator(".band")).to_have_text(f"The code got awayYou ran out of guesses.{secret}")
    button(ada, "Play again").click()
    wait_for_phase(ada, "breaking")
    button(ada, "Hint").click()
    expect(ada.locator(".holes .socket")).to_have_count(0)
    expect_text(ada, "Assisted")


@pytest.mark.slow
def test_a_crowded_race_shows_standings(matches):
    ada = matches.host(mode="race", seats=30)
    game = game_of(ada)
    racers = [matches.server.guest(f"Racer {number}") for number in range(29)]
    for racer in racers:
        racer.send(game, "join")
    secret = matches.start_race(ada)
    racers[20].send(game, "guess", round=1, row=1, code=secret)
    expect(ada.locator(".standing")).to_have_count(30)
    expect(ada.locator(".standing").first).to_contain_text("Racer 20")
    ada.locator(".standing").first.click()
    expect(ada.get_by_role("dialog").locator(".face-down")).to_have_count(4)
