"""Lost connections, restarts, clocks and absent rivals."""

import time
from contextlib import ExitStack

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    Matches,
    button,
    call,
    enter,
    expect_draft,
    expect_text,
    game_of,
    played,
    stored_codes,
    wait_for_phase,
)
from tests.support.clients import eventually

NOTE_THE_END = """() => new MutationObserver(() => {
    if (document.querySelector(".verdict")) window.endedAt ??= Date.now() / 1000;
}).observe(document.body, { childList: true, subtree: true })"""


class Line:
    """Stands between a page and its socket, and can lose what goes either way."""

    def __init__(self, page):
        self.up = self.down = True
        self.heard = False
        page.route_web_socket("**/ws/**", self._open)
        page.reload()
        # Playwright runs the handlers below only while a call to the page is under way.
        eventually(lambda: page.title() and self.heard)

    def _open(self, socket):
        self.socket, server = socket, socket.connect_to_server()
        socket.on_message(lambda text: self.up and server.send(text))
        server.on_message(self._pass_down)

    def _pass_down(self, text):
        self.heard = True
        if self.down:
            self.socket.send(text)


def deadline(page):
    return call(page, "GET", f"/games/{game_of(page)}")["rounds"][-1]["deadline"]


def timed_duel(matches, clock):
    ada = matches.host(mode="duel", clock=clock, rounds=1)
    bo = matches.friend(ada)
    for page in (ada, bo):
        button(page, "Ready").click()
    enter(ada, "PPPB")
    wait_for_phase(bo, "breaking")
    return ada, bo


def test_a_guess_made_offline_counts_once(matches):
    page, _ = matches.breaking("PPPB")
    page.context.set_offline(True)
    expect_text(page, "Out of touch")
    enter(page, "RROO")
    expect(page.locator(".unsent")).to_have_text("1RROOUnsent")
    page.context.set_offline(False)
    expect(played(page)).to_have_text(["RROO"])
    expect(page.locator(".notice, .pending")).to_have_count(0)
    assert stored_codes(page) == ["RROO"]


def test_a_guess_whose_acknowledgement_is_lost_counts_once(matches):
    page, _ = matches.breaking("PPPB")
    line = Line(page)
    enter(page, "GGGG")
    expect(played(page)).to_have_count(1)
    line.down = False
    enter(page, "RROO")
    eventually(lambda: len(stored_codes(page)) == 2)
    expect(page.locator(".pending")).to_contain_text("RROO")
    line.socket.close()
    line.down = True
    enter(page, "YYYY")
    expect(played(page)).to_have_text(["GGGG", "RROO", "YYYY"])
    assert stored_codes(page) == ["GGGG", "RROO", "YYYY"]


def test_unsent_guesses_survive_a_reload(matches):
    page, _ = matches.breaking("PPPB")
    line = Line(page)
    line.up = False
    enter(page, "RROO", "YYGG")
    page.reload()
    expect(page.locator(".pending .code")).to_have_text(["RROO", "YYGG"])
    assert stored_codes(page) == []
    line.up = True
    page.reload()
    expect(played(page)).to_have_text(["RROO", "YYGG"])
    assert stored_codes(page) == ["RROO", "YYGG"]


@pytest.mark.slow
def test_a_guess_overtaken_from_another_device_is_handed_back(matches):
    page, _ = matches.breaking("PPPB")
    page.context.set_offline(True)
    enter(page, "RROO")
    guess = {"type": "guess", "round": 1, "row": 1, "code": "GGGG"}
    call(page, "POST", f"/games/{game_of(page)}/commands", guess)
    page.context.set_offline(False)
    expect_text(page, "That did not count. Guess 1 has already been made.")
    expect_draft(page, "RROO")
    assert stored_codes(page) == ["GGGG"]


@pytest.mark.slow
def test_two_tabs_stay_in_step(matches):
    first, _ = matches.breaking("PPPB")
    second = first.context.new_page()
    second.goto(first.url)
    first.keyboard.type("RO")
    expect_draft(second, "RO__")
    enter(second, "YG")
    for tab in (first, second):
        expect(played(tab)).to_have_text(["ROYG"])
        expect_draft(tab, "____")
    assert stored_codes(first) == ["ROYG"]


@pytest.mark.slow
def test_play_goes_on_after_the_server_is_killed(visit, own_server):
    ada, bo = timed_duel(Matches(visit, own_server, ExitStack()), clock=300)
    enter(bo, "RROO")
    expect(played(ada)).to_have_count(1)
    before = deadline(bo)
    for page in (ada, bo):
        page.evaluate("window.sameDocument = true")

    own_server.kill()
    killed_at = time.time()
    for page in (ada, bo):
        expect_text(page, "Out of touch")
    enter(bo, "YYGG")
    # Shorter gaps pass for a busy server.
    eventually(lambda: time.time() > killed_at + 3)
    gap = time.time() - killed_at
    own_server.start()

    for page in (ada, bo):
        expect(played(page)).to_have_text(["RROO", "YYGG"])
        assert page.evaluate("window.sameDocument")
    assert deadline(bo) - before >= gap
    expect(bo.locator(".clock span")).to_have_attribute("data-until", str(deadline(bo)))


@pytest.mark.slow
def test_a_clock_that_runs_out_ends_the_round_on_every_screen(matches, visit, server):
    ada, bo = timed_duel(matches, clock=60)
    pages = [ada, bo, visit(ada.url)]
    for page in pages:
        page.evaluate(NOTE_THE_END)
    due = deadline(bo)
    server.advance(due - server.offset - time.time() - 2)
    for page in pages:
        expect_text(page, "ran out of time")
    # One second, stretched only on a machine with more work than processors.
    allowed = max(1, psutil.getloadavg()[0] / psutil.cpu_count())
    for page in pages:
        assert 0 <= page.evaluate("window.endedAt") + server.offset - due < allowed


def test_the_clock_ignores_the_devices_own(matches, server):
    page = matches.player("Ada")
    page.clock.set_fixed_time("2001-01-01")
    matches.open(page, mode="solo", clock=600)
    expect(page.get_by_role("timer")).to_contain_text("9:")
    server.advance(deadline(page) - server.offset - time.time() - 9)
    page.reload()
    expect(page.locator(".clock.low")).to_contain_text(".")


@pytest.mark.slow
def test_only_a_rival_who_must_act_can_be_claimed_against(matches, server):
    ada = matches.host(mode="duel")
    bo, link = matches.friend(ada), ada.url
    enter(ada, "PPPB")
    wait_for_phase(bo, "breaking")

    ada.goto("about:blank")
    expect_text(bo, "Away · code maker")
    server.advance(61)
    bo.reload()
    expect_text(bo, "Away · code maker")
    expect(bo.locator(".notice")).to_have_count(0)

    ada.goto(link)
    bo.close()
    expect_text(ada, "Bo is away. You can claim in")
    server.advance(61)
    ada.reload()
    button(ada, "Claim the win").click()
    expect(ada.locator(".band")).to_contain_text("You win!Bo stayed away.")
