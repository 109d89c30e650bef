"""A visitor who takes a seat sees the game as its player, even if an answer is late or lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    button,
    call,
    enter,
    expect_draft,
    expect_text,
    hidden_by,
    lose_the_answer,
    played,
    wait_for_phase,
)
from tests.support.clients import eventually
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow

RECORD_TEXT = """() => {
    window.shown = "";
    const game = document.querySelector("#game");
    const record = () => { window.shown += game.textContent };
    new MutationObserver(record).observe(game, { childList: true, subtree: true });
}"""


def hold_request(page, pattern, cause=lambda: None):
    """Return the route of the next such request, which waits until the test answers it."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    cause()
    # Playwright runs a route's handler only during a call to the browser.
    return eventually(lambda: page.evaluate("true") and held)[0]


def test_join_stays_until_its_answer_comes_even_if_the_game_moves_on(visit, server):
    rival = server.guest("Rival")
    game = rival.create(mode="duel")["id"]
    page = visit("/rules")
    with page.expect_websocket(lambda socket: game in socket.url) as opened:
        page.goto(f"/g/{game}")
    spectating = opened.value
    expect_text(page, "1 watching")
    join = hold_request(page, "**/commands", button(page, "Join").click)

    answer = join.fetch()
    with spectating.expect_event("framereceived", lambda frame: "breaking" in frame):
        rival.send(game, "set_code", round=1, code="ROGY")
    expect(button(page, "Join")).to_be_visible()

    join.fulfill(response=answer)
    wait_for_phase(page, "breaking")
    page.keyboard.type("RRYY\n")
    expect(played(page)).to_have_text(["RRYY"])


def test_a_join_whose_answer_is_lost_takes_one_seat(visit, server):
    host = server.guest("Host")
    game = host.create(mode="race", seats=4)["id"]
    page = visit(f"/g/{game}")
    page.route("**/commands", lose_the_answer, times=1)
    button(page, "Join").click()
    expect(button(page, "Ready")).to_be_visible()
    assert len(host.state(game)["seats"]) == 2


def test_a_new_visitor_keeps_the_last_seat_when_every_answer_is_lost(visit, server):
    rival = server.guest("Rival")
    game = rival.create(mode="duel")["id"]
    page = visit(f"/g/{game}")
    page.route("**/commands", lose_the_answer)
    button(page, "Join").click()
    expect(button(page, "Resign")).to_be_visible()
    rival.send(game, "set_code", round=1, code="ROGY")
    enter(page, "RRYY")
    expect(played(page)).to_have_text(["RRYY"])


def test_a_first_guess_is_still_in_the_row_when_every_answer_is_lost(visit, server):
    game = hidden_by(server.guest("Ana"))
    page = visit(f"/g/{game}")
    page.route("**/commands", lose_the_answer)
    enter(page, "RRYY")
    expect(button(page, "Resign")).to_be_visible()
    expect_draft(page, "RRYY")
    page.keyboard.press("Enter")
    expect(played(page)).to_have_text(["RRYY"])


def test_a_new_visitor_keeps_a_seat_from_the_lobby_when_the_answer_is_lost(visit, own_server):
    host = own_server.guest("Host")
    game = host.create(mode="duel", lobby=True)["id"]
    with host.socket(game):
        page = visit("/", server=own_server)
        page.route("**/commands", lose_the_answer)
        button(page, "Join Host").click()
        expect(page.locator("#trouble")).to_contain_text("could not be reached")
    assert call(page, "GET", f"/games/{game}")["you"] == 1


def test_a_poll_from_before_the_join_does_not_sign_the_player_out(visit, server):
    rival = server.guest("Rival")
    game = rival.create(mode="duel")["id"]
    with Proxy(server, websockets="refuse") as school:
        page = visit(f"/g/{game}", server=school)
        poll = hold_request(page, "**/*peek=1")
        page.evaluate(RECORD_TEXT)
        button(page, "Join").click()
        wait_for_phase(page, "setting")

        # The poll carried no session, so the server answers it as it would a spectator.
        poll.fulfill(json=server.spectator().state(game))
        rival.send(game, "set_code", round=1, code="ROGY")
        enter(page, "RRYY")
        expect(played(page)).to_have_text(["RRYY"])
        shown = page.evaluate("shown")
        assert "Rival" in shown
        assert "signed out" not in shown
