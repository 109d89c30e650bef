"""A page that stays open while the site is upgraded."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import Matches, button, game_of, reload_from_cache
from tests.support.server import ROOT, Server


@pytest.mark.slow
def test_an_open_page_gets_the_lazy_script_of_its_own_release(visit, tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("games", "mastermind_site", "templates"):
        shutil.copytree(ROOT / name, checkout / name)
    server = Server(tmp_path, env={"PYTHONPATH": f"{checkout}{os.pathsep}{ROOT}"})
    # -P keeps the real checkout, which is the working directory, from coming first.
    server.command.insert(1, "-P")
    with server:
        # This board is too large to review, so its replay opens without leaving the page.
        page = Matches(visit, server, None).host(mode="solo", pegs=8, colours=10)
        reload_from_cache(page)
        page.keyboard.type(server.secret(game_of(page)) + "\n")
        expect(button(page, "See how it went")).to_be_visible()

        server.kill()
        lazy = checkout / "games/static/games/bundles/play/game.watching.js"
        lazy.write_text('throw new Error("This script belongs to the next release.");')
        server.start()
        old_address = page.locator("[rel=icon]").get_attribute("href")
        assert old_address not in server.http.get(page.url).text

        button(page, "See how it went").press("Enter")
        expect(page.get_by_role("slider", name="Position")).to_be_visible()
