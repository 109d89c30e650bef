"""Swaps, slow games and best reasoning, played in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.game_page import (
    Wire,
    button,
    call,
    command,
    enter,
    expect_draft,
    expect_text,
    game_of,
    misses,
    played,
    tap_in,
    wait_for_phase,
)
from tests.support.server import Server

AWAY = "/robots.txt"
DAY = 24 * 60 * 60


def set_code(page, code):
    expect(button(page, "Hide code")).to_be_visible()
    tap_in(page, code, "Hide code")
    expect(button(page, "Hide code")).to_be_hidden()


def solve(page, secret, rows):
    expect(button(page, "Guess")).to_be_visible()
    expect_draft(page, "____")
    enter(page, *misses(secret, rows - 1), secret)


def send_back(page, code):
    expect_text(page, "Now hide one for")
    tap_in(page, code, "Send it back")
    expect(button(page, "Send it back")).to_be_hidden()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


@pytest.mark.slow
def test_two_phones_play_a_slow_swap_and_its_rematch_and_never_meet(visit, tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        ada, bo = (visit("/rules", phone=True, server=server) for _ in range(2))
        call(ada, "PATCH", "/me", {"name": "Ada"})
        first = f"/g/{call(ada, 'POST', '/games', {'mode': 'swap', 'pace': 'slow'})['id']}"

        def hand_over(leaving, coming):
            expect_text(leaving, "The home page will say when it is your move.")
            expect(leaving.locator(".notice")).to_have_count(0)
            leaving.goto(AWAY)
            server.advance(2 * DAY)
            coming.goto(first)

        ada.goto(first)
        expect(button(ada, "Copy link")).to_be_hidden()
        assert_accessible(ada)
        set_code(ada, "GPOB")
        expect(button(ada, "Copy link")).to_be_visible()
        expect(ada.locator(".push-offer")).to_be_visible()
        hand_over(ada, bo)

        assert "GPOB" not in bo.request.get(first).text()
        enter(bo, "RRRR")
        expect(played(bo)).to_have_count(1)
        enter(bo, "OOOO", "GPOB")
        bo.get_by_label("Your name").fill("Bo")
        send_back(bo, "YYRB")
        expect_text(bo, "It is Ada’s move")
        hand_over(bo, ada)

        expect(ada.locator(".last-row .code")).to_have_text("GPOB")
        solve(ada, "YYRB", 2)
        expect(ada.locator(".band")).to_contain_text("You win round 1")
        set_code(ada, "OOGP")
        expect_text(ada, "It is Bo’s move")
        ada.goto(AWAY)
        server.kill()
        server.start()
        bo.goto(first)

        expect(bo.locator(".tip")).to_contain_text("Ada took 2 guesses. You took 3 guesses.")
        solve(bo, "OOGP", 2)
        send_back(bo, "PRPR")
        hand_over(bo, ada)
        solve(ada, "PRPR", 2)
        expect(ada.locator(".band")).to_contain_text("Round 2 is drawn")
        set_code(ada, "BGYO")
        hand_over(ada, bo)
        solve(bo, "BGYO", 2)
        send_back(bo, "RGRO")
        hand_over(bo, ada)
        solve(ada, "RGRO", 1)
        expect(ada.locator(".band")).to_contain_text("You win!2–0 on rounds.")

        button(ada, "Rematch").tap()
        expect_text(ada, "Hide a code for Bo")
        set_code(ada, "POPO")
        expect_text(ada, "Waiting for Bo")
        expect_text(ada, "Games won in this series: 1–0")
        hand_over(ada, bo)
        button(bo, "Accept the rematch").tap()
        solve(bo, "POPO", 1)
        send_back(bo, "GYGY")
        for leaving, coming, theirs, rows, ours in [
            (bo, ada, "GYGY", 2, "BOBO"),
            (ada, bo, "BOBO", 1, "RYRY"),
            (bo, ada, "RYRY", 2, "GOGO"),
            (ada, bo, "GOGO", 1, "PYPY"),
            (bo, ada, "PYPY", 2, None),
        ]:
            hand_over(leaving, coming)
            link(coming, "Go to the next game").tap()
            solve(coming, theirs, rows)
            if coming is bo:
                send_back(bo, ours)
            if coming is ada and ours:
                set_code(ada, ours)
        expect(ada.locator(".verdict")).to_have_text("Bo wins")

        button(ada, "Rematch").tap()
        set_code(ada, "RROO")
        hand_over(ada, bo)
        expect_text(bo, "Games won in this series: 1–1")
        link(bo, "Go to the newest game").tap()
        expect_text(bo, "Ada has hidden a code")


@pytest.mark.slow
def test_a_live_swap_with_a_spectator(matches, visit):
    ada = matches.host(mode="swap")
    bo, watcher = matches.friend(ada, phone=True), visit("/rules")
    wires = {page: Wire(page, ada.url) for page in (ada, bo, watcher)}
    for number, (for_bo, for_ada) in enumerate([("PBGY", "OYRP"), ("GGOB", "YPPR")], 1):
        enter(ada, for_bo)
        expect_text(ada, "Bo is hiding a code…")
        expect(bo.locator("#announcements")).to_contain_text("Ada has hidden a code.")
        set_code(bo, for_ada)
        wait_for_phase(ada, "breaking")
        enter(ada, "RRGG")
        expect(bo.locator(".last-row .code")).to_have_text("RRGG")
        ada.keyboard.type("BO")
        bo.locator(".rival-strip .rival").tap()
        expect(bo.locator("dialog .watched .code")).to_have_text("BO")
        expect(bo.locator("dialog .board-shield .code")).to_have_text(for_ada)
        button(bo, "Close").tap()
        assert_accessible(bo if number == 1 else ada)
        for page, hidden in [(ada, [for_ada]), (bo, [for_bo]), (watcher, [for_ada, for_bo])]:
            assert not any(map(wires[page].holds, hidden))
        ada.keyboard.press("Escape")
        enter(ada, for_ada)
        expect(ada.locator(".stage .board-shield .code")).to_have_text(for_ada)
        solve(bo, for_bo, 3)
        expect(ada.locator(".beside .played")).to_have_count(3)
        expect_text(watcher, f"Ada wins round {number}")

    enter(ada, "ROYG")
    set_code(bo, "BPBP")
    solve(ada, "BPBP", 1)
    solve(bo, "ROYG", 1)
    expect(ada.locator(".verdict")).to_have_text("You win!")
    for page in (bo, watcher):
        expect_text(page, "Ada wins")
        expect_text(page, "2–0 on rounds.")


@pytest.mark.slow
def test_best_reasoning_says_why_and_an_invitation_can_be_declined(matches):
    ada = matches.host(mode="swap", rounds=1, ranking="skill")
    bo = matches.friend(ada)
    command(ada, "set_code", round=1, code="GPOB")
    command(bo, "set_code", round=1, code="OORB")
    solve(bo, "GPOB", 2)
    wait_for_phase(ada, "breaking")
    enter(ada, "RROY", "OORB")
    expect(ada.locator(".band")).to_contain_text("made the smarter guesses")
    expect(played(ada)).to_have_count(2)
    expect(ada.locator(".scores small")).to_have_count(2)
    assert_accessible(bo)
    link(bo, "See the guess that decided it").click()
    expect(bo.locator("#costliest .guess")).to_have_text(re.compile(r"R\s*R\s*R\s*R"))

    finished = game_of(ada)
    button(ada, "Invite again").click()
    button(ada, "Bo").click()
    expect_text(ada, "Hide a code for Bo")
    enter(ada, "RGBY")
    expect_text(ada, "Waiting for Bo")
    assert game_of(ada) != finished
    bo.goto(ada.url)
    button(bo, "Decline").click()
    expect_text(ada, "Bo declined.")
    expect_text(bo, "The invitation was declined.")


def test_a_swap_with_a_bot_and_its_rematch(matches):
    ada = matches.host(mode="swap", rounds=1, rows=1, bot="easy")
    enter(ada, "GPOB")
    matches.server.advance(5)
    wait_for_phase(ada, "breaking")
    # The code just set is not offered again as a guess.
    expect_draft(ada, "____")
    enter(ada, "RRRR")
    matches.server.advance(5)
    button(ada, "Rematch").click()
    expect_text(ada, "Hide a code for Tin Magpie")
    expect_text(ada, "Games won")
