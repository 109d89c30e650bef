"""A party's own buttons, on a page that also has a game's."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import button, call


@pytest.mark.slow
def test_an_entrant_leaves_and_a_playing_host_starts(matches):
    host, ann = (matches.player(name, phone=True) for name in ("Ada", "Ann"))
    party = call(host, "POST", "/parties", {"auto": True})["id"]
    for phone in (host, ann):
        call(phone, "POST", f"/parties/{party}/commands", {"type": "join"})
        phone.goto(f"/p/{party}?play=1")

    button(ann, "Leave").tap()
    expect(ann).to_have_url("/")
    assert not call(ann, "GET", f"/parties/{party}")["you"]

    button(host, "Start").tap()
    expect(host.locator(".game")).to_be_visible()
