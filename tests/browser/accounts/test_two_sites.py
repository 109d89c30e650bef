"""Browsers share a host's cookies among its ports."""

import pytest
from playwright.sync_api import expect

from tests.browser.home_page import start_solo

pytestmark = pytest.mark.slow


def test_two_sites_on_two_ports_keep_their_guests(visit, server, own_server):
    page, games = visit("/"), []
    for site in (server, own_server):
        page.goto(site.url)
        start_solo(page)
        page.wait_for_url("**/g/*")
        games.append((site, page.url))
    for site, game in games:
        page.goto(site.url)
        expect(page.locator(".whoami-name")).to_be_visible()
        page.goto(game)
        expect(page.get_by_role("button", name="Guess")).to_be_visible()
        state = page.request.get(game.replace("/g/", "/api/v1/games/")).json()
        assert state["you"] == 0
