"""Pages that were open while the player was signed out, or while the server was away."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import call
from tests.browser.home_page import start_solo
from tests.support.proxy import Proxy

pytestmark = pytest.mark.slow


def test_a_player_who_was_signed_out_is_told_and_led_back(visit, server):
    page = visit("/account/sign-up", phone=True)
    page.locator("[name=name]").fill("Stale Sally")
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill("plum tart 47")
    page.keyboard.press("Enter")
    page.wait_for_url("**/account")
    other_tab = page.context.new_page()
    other_tab.goto("/account")
    page.goto("/")
    other_tab.get_by_role("button", name="Sign out").click()
    other_tab.wait_for_url(f"{server.url}/")

    start_solo(page)
    expect(page.get_by_role("status")).to_contain_text("You were signed out")
    assert_sound(page)
    page.locator("[name=username]").fill("Stale Sally")
    page.locator("[name=password]").fill("plum tart 47")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/")
    expect(page.locator(".whoami-name")).to_have_text("Stale Sally")


@pytest.mark.parametrize("answer", [b"", b"HTTP/1.1 502 Bad Gateway\r\n\r\nBad Gateway"])
def test_a_game_reloaded_during_a_restart_comes_back_by_itself(visit, server, answer):
    with Proxy(server) as network:
        page = visit("/", server=network, service_workers="allow")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"/g/{call(page, 'POST', '/games', {'mode': 'solo'})['id']}")
        network.while_down = answer
        network.cut()
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("No connection")
        with page.expect_request("**/robots.txt"):
            pass
        network.restore()
        expect(page.get_by_role("button", name="Guess")).to_be_visible()
