"""Every state of a game in the made-up language. A new state joins with a line that looks at it."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.walk.walker import new_name
from tests.support.clients import eventually
from tests.support.games import wrong_code

pytestmark = pytest.mark.slow
COUNTDOWN, GRACE, DAY = 5, 61, 24 * 60 * 60


def test_solo(walker, bilingual):
    ada = walker().become_guest()
    game = ada.create(mode="solo")
    ada.open_sheets()
    ada.type("Enter", "z", "m", "x", "r", "r", "l", "f", "Escape")
    ada.send("guess", round=1, row=1, code=wrong_code(bilingual.secret(game)))
    ada.send("guess", round=1, row=2, code=bilingual.secret(game))
    ada.press("shareResult")
    ada.page.goto(f"/g/{game}/review")
    ada.page.click("a[href$='#replay']")
    ada.page.wait_for_selector(".replay")
    ada.type("ArrowRight", "ArrowRight", "Escape")

    game = ada.create(mode="solo", pegs=4, colours=10, repeats=False, clock=60)
    ada.type("1", "1", "2", "3", "Enter")
    bilingual.advance(GRACE)
    ada.see("out of time")
    game = ada.create(mode="solo", pegs=8, colours=10, rows=1)
    ada.send("guess", round=1, row=1, code=wrong_code(bilingual.secret(game)))


def test_a_duel_and_its_spectator(walker, rival):
    ada, watcher = walker().become_guest(), walker()

    def both(stop):
        for visitor in (ada, watcher):
            visitor.see(stop)

    game = ada.create(mode="duel", clock=300)
    watcher.enter(game)
    bo = rival(game)
    both("getting ready")
    ada.send("ready", round=1)
    bo.send(game, "ready", round=1)
    both("setting")
    ada.send("set_code", round=1, code="GPOB")
    bo.connection.send("draft", round=1, row=1, code="RR__")
    bo.send(game, "guess", round=1, row=1, code="RRGG")
    both("breaking")
    watcher.press("begin")
    watcher.page.keyboard.type("GPOB")
    watcher.press("send")
    watcher.page.wait_for_selector(".own-call")
    watcher.see("called")
    bo.send(game, "guess", round=1, row=2, code="GPOB")
    watcher.page.wait_for_selector(".called-it")
    both("between rounds")
    ada.send("ready", round=2)
    bo.send(game, "ready", round=2)
    both("waiting for the code")
    bo.send(game, "set_code", round=2, code="ROGY")
    ada.send("guess", round=2, row=1, code="RRGG")
    ada.open_sheets()
    ada.send("guess", round=2, row=2, code="ROGY")
    both("drawn")
    rematch = bo.send(game, "rematch")["id"]
    both("offered a rematch")
    ada.enter(rematch)


def is_judged(player, game, number):
    return player.ok("GET", f"/games/{game}")["rounds"][number - 1]["phase"] == "over"


def test_a_slow_swap_ranked_by_reasoning_and_its_invitations(walker, rival):
    ada = walker().become_guest()
    game = ada.create(mode="swap", pace="slow", ranking="skill", rounds=2)
    ada.send("set_code", round=1, code="GPOB")
    bo = rival(game)
    bo.connection.close()
    ada.see("waiting for the rival's code")
    for number in (1, 2):
        bo.send(game, "set_code", round=number, code="OORB")
        ada.send("set_code", round=number, code="GPOB")
        bo.send(game, "guess", round=number, row=1, code="RRRR")
        ada.send("guess", round=number, row=1, code="RROY")
        ada.press("1")
        ada.type("Escape")
        ada.send("guess", round=number, row=2, code="ROGB")
        ada.send("guess", round=number, row=3, code="OORB")
        bo.send(game, "guess", round=number, row=2, code="GPOB")
        ada.see("judging")
        eventually(partial(is_judged, bo, game, number), timeout=60)
        expect(ada.page.locator(".band")).to_be_visible()
        ada.see("judged")
    rematch = bo.send(game, "rematch")["rematch"]
    ada.see("offered a rematch")
    ada.enter(rematch)
    # While Bo's offer stands, inviting him would only lead to it.
    bo.send(rematch, "leave")

    invitation = ada.create(mode="swap", pace="slow", invite=bo.id)
    ada.send("set_code", round=1, code="GPOB")
    bo.send(invitation, "decline")
    ada.see("declined")


def test_arriving_at_a_friends_link(walker, bilingual):
    host = bilingual.guest(new_name())
    game = host.create(mode="swap", pace="slow")["id"]
    ada, late = walker(), walker()
    ada.enter(game)
    host.send(game, "set_code", round=1, code="GPOB")
    for visitor in (ada, late):
        visitor.enter(game)
    late.page.locator("[data-value=wayBack]").click()
    late.look("the way back")
    late.page.keyboard.press("Escape")
    ada.type("g", "o", "r", "r", "Enter")
    expect(ada.page.locator(".keys-said")).to_be_visible()
    ada.look("the first keys")
    expect(late.page.locator(".poster")).to_be_visible()
    late.look("too late")
    late.enter(game)
    ada.type("g", "p", "o", "b", "Enter")
    expect(ada.page.locator(".cheer")).to_be_visible()
    ada.look("hiding a code back")


def test_a_race_and_its_big_screen(walker, rival, bilingual):
    ada, screen = walker().become_guest(), walker()
    game = ada.create(mode="race", seats=5, rounds=2)
    screen.enter(game, "?tv=1")
    bo, cy = rival(game), rival(game)
    ada.send("add_bot", level="easy")
    ada.send("start")
    bilingual.advance(COUNTDOWN)
    secret = bilingual.secret(game)
    cy.send(game, "guess", round=1, row=1, code=wrong_code(secret))
    bo.send(game, "guess", round=1, row=1, code=secret)
    ada.see("a rival has solved it")
    screen.see("racing")
    ada.open_sheets()
    ada.send("guess", round=1, row=1, code=secret)
    cy.send(game, "resign")
    bilingual.advance(2 * GRACE)
    for visitor in (ada, screen):
        visitor.see("between rounds")
    ada.send("resign")
    bo.send(game, "resign")
    for visitor in (ada, screen):
        visitor.see("over")


def test_games_that_end_early(walker, rival, bilingual):
    ada = walker().become_guest()
    host = bilingual.guest(new_name())
    game = ada.enter(host.create(mode="race", seats=3)["id"])
    ada.send("join")
    host.send(game, "kick", player=ada.id)
    ada.see("removed")
    ada.create(mode="duel", lobby=True)
    ada.send("leave")
    ada.enter(ada.call("POST", "/quick-match", preset="kids")["id"])
    ada.send("resign")

    game = ada.create(mode="duel", role="maker")
    bo = rival(game)
    ada.send("set_code", round=1, code="GPOB")
    bo.send(game, "guess", round=1, row=1, code="RRGG")
    bo.connection.close()
    expect(ada.page.get_by_role("timer")).to_be_visible()
    ada.look("a rival has gone")
    bilingual.advance(GRACE)
    ada.see("a rival is away")
    ada.send("claim")

    ada.create(mode="duel", role="breaker", bot="easy")
    bilingual.advance(DAY + GRACE)
    ada.see("left idle")


def test_a_lost_connection(walker):
    ada = walker().become_guest()
    ada.create(mode="solo")
    ada.page.context.set_offline(True)
    ada.type("r", "r", "g", "g", "Enter")
    expect(ada.page.locator(".unsent")).to_be_visible()
    ada.look("offline")
