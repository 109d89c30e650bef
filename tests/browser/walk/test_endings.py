"""The states of a game with a tie-break, in the made-up language."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_duel_that_goes_to_a_tie_break(walker, rival):
    ada, watcher = walker().become_guest(), walker()
    game = ada.create(mode="duel", tiebreak=True)
    watcher.enter(game)
    bo = rival(game)
    ada.send("set_code", round=1, code="GPOB")
    bo.send(game, "guess", round=1, row=1, code="RRRR")
    bo.send(game, "guess", round=1, row=2, code="GPOB")
    bo.send(game, "set_code", round=2, code="GPOB")
    ada.see("how the last round ended")
    ada.press("resume")
    watcher.see("match point")
    ada.send("guess", round=2, row=1, code="RROY")
    ada.send("guess", round=2, row=2, code="GPOB")
    for visitor in (ada, watcher):
        expect(visitor.page.locator(".verdict")).to_be_visible()
        visitor.see("won on a tie-break")
