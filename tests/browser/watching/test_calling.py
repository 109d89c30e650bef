"""Calling the code on the spectator's page and in a replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import button, game_of, tap_in
from tests.support.games import breaking_duel

pytestmark = pytest.mark.slow


def guess(breaker, game, first_row, *codes):
    for row, code in enumerate(codes, first_row):
        breaker.send(game, "guess", round=1, row=row, code=code)


def test_a_stranger_calls_the_code_and_everybody_reads_how_it_went(visit, matches):
    maker = matches.host(mode="duel", role="maker", rounds=1)
    breaker, game = matches.rival(maker), game_of(maker)
    expect(maker.locator(".holes")).to_be_visible()
    maker.keyboard.type("GPOB\n")
    page = visit(f"/g/{game}", phone=True)
    panel = page.locator(".calling")
    expect(panel).to_have_text("You can call the code after the first guess.")
    guess(breaker, game, 1, "RROO")
    button(page, "Call the code").tap()
    assert_sound(page)
    tap_in(page, "YYOY", "Call it")
    expect(panel.locator(".own-call .code")).to_have_text("YYOY")

    breaker.line.send("draft", code="YY__")
    expect(page.locator(".thinking .code")).to_have_text("YY")
    guess(breaker, game, 2, "YYGG")
    expect(panel).to_contain_text("Guess 2 rules that out.")
    expect(page.locator(".played .codes-left")).to_have_text(["256 left", "48 left"])
    expect(page.locator(".thinking .code")).to_have_text("")
    button(page, "Change my call").press("Enter")
    page.keyboard.type("GPOB\n")
    expect(panel.locator(".own-call .code")).to_have_text("GPOB")
    page.reload()
    expect(panel.locator(".own-call .code")).to_have_text("GPOB")

    screen = visit(f"/g/{game}?tv=1")
    guess(breaker, game, 3, "BGRP", "OBPG", "GPOB")
    expect(panel).to_contain_text("Right! 2 points.")
    expect(page.locator(".called-it")).to_have_text("You called it 2 guesses early.")
    expect(maker.locator(".called-it")).to_contain_text("and called it 2 guesses early.")
    expect(screen.locator(".called-it")).to_have_text("1 of 1 watcher called it.")
    assert_sound(page)
    button(maker, "Menu").click()
    button(maker, "Report a player").click()
    expect(maker.locator("[name=player] option")).to_have_count(2)


def test_a_replay_is_called_in_the_browser_alone(visit, server):
    game, _, breaker = breaking_duel(server, "GPOB", rounds=1)
    guess(breaker, game, 1, "RROO", "YYGG", "BGRP", "GPOB")
    page = visit(f"/g/{game}#replay")
    page.get_by_role("slider", name="Position").fill("1")
    button(page, "Call the code").click()
    page.keyboard.type("GPOB\n")
    expect(page.locator(".own-call")).to_contain_text("Right! 2 points.")
    assert server.spectator().ok("GET", f"/games/{game}/calls")["table"] == []
    page.get_by_role("slider", name="Position").fill("0")
    expect(page.locator(".own-call")).to_have_count(0)
