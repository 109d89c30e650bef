"""The review page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_sound
from tests.support.games import breaking_duel, wrong_code
from tests.support.reviews import play, played_duel

LONG_AGO, FAR_AHEAD = "2000-01-01 00:00:00", "2999-01-01 00:00:00"


@pytest.mark.slow
def test_a_duel_is_read_side_by_side(server, visit):
    game, maker, breaker = breaking_duel(server, "GPOB")
    play(breaker, game, ["RROO", "YYGG", "BGRP", "OBPG", "GOPB", "GPOB"])
    breaker.send(game, "set_code", round=2, code="RROY")
    play(maker, game, ["RROY"], round=2)
    maker.ok("PATCH", "/me", json={"name": "<b>Ann</b>"})
    page = visit(f"/g/{game}/review")

    expect(page.get_by_role("heading", level=1)).to_contain_text("<b>Ann</b> wins, 6")
    board = page.get_by_role("region", name=breaker.name)
    expect(page.locator(".praise h2")).to_contain_text(f"{breaker.name}’s best move")
    expect(page.locator(".sum:visible, .loss:visible, .chart:visible")).to_have_count(0)
    page.get_by_text("Show the numbers").click()
    sum_ = re.fullmatch(
        r"They took 6 = (4\.34) par \+ (\S+) loss ([+−]) (\S+) (?:good|bad) luck",
        board.locator(".sum").inner_text(),
    )
    par, loss, sign, luck = sum_.groups()
    assert round(float(par) + float(loss) + float(sign.replace("−", "-") + luck), 2) == 6
    expect(board.locator(".figures").nth(1)).to_contain_text("256 → 48")
    expect(board).to_contain_text("Guess 1 had already shown")
    expect(board.locator(".few").first.get_by_role("img")).to_have_count(2)
    expect(page.locator(".lesson h2")).to_contain_text("One thing to learn")
    assert_sound(page)

    page.get_by_role("link", name="Explain this board").click()
    expect(page.locator(".lesson h2")).to_have_text("Nothing to improve")
    page.get_by_role("link", name="Back to the game").click()
    expect(page).to_have_url(f"{server.url}/g/{game}")


@pytest.mark.slow
def test_any_board_of_a_crowded_race_can_be_picked_on_a_phone(server, visit):
    host, *others = racers = [server.guest() for _ in range(4)]
    game = host.create(mode="race", seats=4, rounds=2, rows=2, pegs=3)["id"]
    for racer in others:
        racer.send(game, "join")
    for number in (1, 2):
        for racer in racers:
            racer.send(game, "ready", round=number)
        server.advance(3)
        secret = server.secret(game)
        play(host, game, [secret], number)
        for racer in others:
            play(racer, game, [wrong_code(secret)] * 2, number)
    page = visit(f"/g/{game}/review", phone=True)

    page.get_by_role("navigation", name="Rounds").get_by_role("link", name="2").click()
    page.locator(".review-field tbody tr").last.get_by_role("link").click()
    expect(page).to_have_url(re.compile(r"round=2&seat=3$"))
    expect(page.locator(".sheet").first).to_contain_text("Out of guesses")
    expect(page.locator(".sheet").last).to_contain_text("won the round")
    assert_sound(page)


@pytest.mark.slow
def test_the_page_waits_for_a_slow_review_and_marks_its_estimates(server, visit):
    game, _ = played_duel(server, "MCKWPB", ["RROOYY", "MCKWPB"], pegs=6, colours=10)
    # The job is with another process, until its claim lapses.
    server.sql(
        "INSERT INTO games_job (kind, subject, owner, data, urgent, created_at, run_at, process,"
        " attempts, error) VALUES ('large_review', ?, '', '{}', 1, ?, ?, 'elsewhere', 1, '')",
        *(game, LONG_AGO, FAR_AHEAD),
    )
    page = visit(f"/g/{game}/review", phone=True)
    expect(page.get_by_role("heading", level=1)).to_have_text("Working it out…")
    server.sql("UPDATE games_job SET run_at = ? WHERE subject = ?", LONG_AGO, game)
    page.get_by_text("Show the numbers").click(timeout=60_000)
    expect(page.get_by_text("are estimates")).to_be_visible()
    expect(page.locator(".figures").first).to_contain_text("≈")
    assert_sound(page)


def test_an_unfinished_game_says_so(server, visit):
    page = visit(f"/g/{breaking_duel(server)[0]}/review")
    expect(page.get_by_role("heading", level=1)).to_have_text("This game is not over yet")
    assert_accessible(page)
