"""A game's big screen, its overlay, and the large game on the watch page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.conftest import MOVING
from tests.browser.game_page import button, command, game_of, played
from tests.support.games import breaking_duel

pytestmark = pytest.mark.slow

COUNT_WAKE_LOCKS = """
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def test_a_maker_shows_their_duel_from_the_waiting_room_to_the_result(matches):
    ada = matches.host(mode="duel", role="maker", rounds=1)
    ada.context.add_init_script(COUNT_WAKE_LOCKS)
    ada.reload()
    with ada.context.expect_page() as opened:
        ada.get_by_role("link", name="Show on a big screen").click()
    screen, game = opened.value, game_of(ada)
    expect(screen.get_by_role("heading", level=1)).to_have_text("Scan to join")
    expect(screen.locator(".address")).to_contain_text(f"/g/{game}")
    assert_sound(screen)

    bo = matches.rival(ada)
    command(ada, "set_code", round=1, code="GPOB")
    bo.send(game, "guess", round=1, row=1, code="RROO")
    for page in (ada, screen):
        expect(played(page)).to_have_text(["RROO"])
        assert page.evaluate("locks") == 1
    expect(screen.locator(".shield .code")).to_have_text("????")

    bo.send(game, "guess", round=1, row=2, code="GPOB")
    for page in (ada, screen):
        expect(page.locator(".verdict")).to_be_visible()
    expect(screen.locator(".shield .code")).to_have_text("GPOB")
    assert [page.evaluate("locks") for page in (ada, screen)] == [0, 1]
    assert_sound(screen)


def test_a_screen_that_polls_is_not_sent_its_makers_code(matches):
    ada = matches.host(mode="duel", role="maker", rounds=1)
    bo, game = matches.rival(ada), game_of(ada)
    command(ada, "set_code", round=1, code="GPOB")
    ada.route_web_socket("**/ws/**", lambda socket: socket.close())
    ada.goto(f"/g/{game}?tv=1")
    bo.send(game, "guess", round=1, row=1, code="RROO")
    expect(played(ada)).to_have_text(["RROO"])
    expect(ada.locator(".shield .code")).to_have_text("????")


def test_an_overlay_is_clear_and_has_no_controls(visit, server):
    game, _, breaker = breaking_duel(server)
    breaker.send(game, "guess", round=1, row=1, code="RROO")
    page = visit(f"/g/{game}?tv=1&overlay=1", dark=True)
    expect(played(page)).to_have_text(["RROO"])
    expect(page.locator(":is(a, button):visible")).to_have_count(0)
    for part in ("html", "body"):
        expect(page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_watch_shows_the_best_game_large_and_goes_on_to_the_next(visit, own_server):
    solo = own_server.guest("Sol").create(mode="solo", listed=True)["id"]
    game, _, breaker = breaking_duel(own_server, "GPOB", rounds=1)
    page = visit("/watch", server=own_server)
    large, others = page.locator("#featured"), page.locator("#others a")
    expect(large).to_contain_text(breaker.name)
    expect(others).to_have_attribute("href", f"/g/{solo}")
    big_screen = page.get_by_role("link", name="Show on a big screen")
    expect(big_screen).to_have_attribute("href", f"/g/{game}?tv=1")

    breaker.send(game, "guess", round=1, row=1, code="GOPB")
    expect(played(page)).to_have_text(["GOPB"])
    button(page, "Call the code").click()
    page.keyboard.type("GPOB\n")
    expect(large.locator(".own-call .code")).to_have_text("GPOB")

    breaker.send(game, "resign")
    expect(large).to_contain_text("Sol")
    expect(others).to_have_count(0)


def test_watch_with_no_live_game_plays_one_that_can_be_called(visit, own_server):
    page = visit("/watch", server=own_server, phone=True, **MOVING)
    expect(page.locator("#featured h2")).to_have_text("A generated game of two bots")
    expect(button(page, "Call the code")).to_be_in_viewport()
    button(page, "Call the code").click()
    page.keyboard.type("GPOB\n")
    expect(page.locator(".own-call .code")).to_have_text("GPOB")
