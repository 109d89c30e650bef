"""Playing and watching where WebSockets are blocked."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import button, enter, expect_text, game_of, played, wait_for_phase
from tests.browser.home_page import start_game
from tests.support.clients import eventually
from tests.support.proxy import Proxy


@pytest.mark.slow
def test_a_whole_match_is_played_and_watched_over_http(visit, server):
    with Proxy(server, delay=0.1, websockets="refuse") as school:
        ada = visit("/", server=school)
        start_game(ada, "duel")
        ada.wait_for_url("**/g/*")
        bo, spectator = (visit(ada.url, server=school) for _ in range(2))
        button(bo, "Join").click()

        def both_are_present():
            """A polling page reports itself a moment after it takes its seat."""
            presence = server.spectator().ok("GET", f"/games/{game_of(ada)}/presence")
            return (presence["online"], presence["away"]) == ([0, 1], [])

        for maker, breaker, guesses in [(ada, bo, ["RROO", "GPOB"]), (bo, ada, ["GPOB"])]:
            wait_for_phase(maker, "setting")
            if maker is bo:
                button(bo, "Hide your code").click()
            enter(maker, "GPOB")
            wait_for_phase(breaker, "breaking")
            if breaker is ada:
                button(ada, "Start guessing").click()
            enter(breaker, *guesses[:-1])
            for page in (maker, breaker, spectator):
                wait_for_phase(page, "breaking")
                expect(played(page)).to_have_text(guesses[:-1])
            eventually(both_are_present)
            enter(breaker, guesses[-1])

        expect_text(ada, "You win")
        for page in (bo, spectator):
            expect(page.locator(".verdict")).to_contain_text("wins")
        finished = ada.url
        for page in (ada, bo):
            page.locator("[data-act=rematch]").click()
        for page in (ada, bo):
            expect(page).not_to_have_url(finished)


def test_a_guess_gets_past_a_hanging_socket_and_an_outage_and_the_socket_comes_back(visit, server):
    rival = server.guest()
    game = rival.create(mode="duel")["id"]
    with Proxy(server, websockets="hang") as school, rival.socket(game) as socket:
        page = visit("/rules", server=school)
        page.clock.install()
        page.goto(f"/g/{game}")
        button(page, "Join").click()
        expect(button(page, "Join")).to_be_hidden()
        rival.send(game, "set_code", round=1, code="GPOB")
        page.clock.run_for(7_000)
        wait_for_phase(page, "breaking")
        enter(page, "RROO")
        expect(played(page)).to_have_text(["RROO"])

        school.cut()
        enter(page, "YYGG")
        expect_text(page, "Out of touch")
        school.restore()
        expect(played(page)).to_have_text(["RROO", "YYGG"])

        school.websockets = "allow"
        with page.expect_websocket():
            page.evaluate("dispatchEvent(new Event('online'))")
        page.keyboard.type("B")
        # Only a socket carries a draft.
        assert socket.next("draft")["code"] in ("____", "B___")


def test_the_lobby_is_followed_over_http(visit, server):
    with Proxy(server, websockets="refuse") as school:
        page = visit("/watch", server=school)
        game = server.guest().create(mode="solo", listed=True)["id"]
        expect(page.locator(f"#live a[href='/g/{game}']")).to_be_visible()
        expect(page.locator("#live-count")).to_contain_text("in play")
