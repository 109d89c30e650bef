"""Every state of a chase in the made-up language."""

import pytest

pytestmark = pytest.mark.slow


def test_a_chase_and_its_spectator(walker, rival):
    ada, watcher = walker().become_guest(), walker()

    def both(stop):
        for visitor in (ada, watcher):
            visitor.see(stop)

    def guess(row, code):
        bo.send(game, "guess", round=1, row=row, code=code)
        both(f"guess {row} waits")

    game = ada.create(mode="chase", role="maker")
    watcher.enter(game)
    bo = rival(game)
    both("setting")
    ada.send("set_code", round=1, code="RRRR")
    ada.type("s", "o", "o", "o", "y")
    guess(1, "RRRR")
    ada.send("answer", round=1, row=1, code="OOOY")
    guess(2, "OOYO")
    ada.type("r", "r", "r", "r", "Enter")
    ada.type("o", "o", "y", "o")
    ada.type("ArrowUp")
    ada.send("answer", round=1, row=2, code="OOOY")
    guess(3, "YOOO")
    ada.send("answer", round=1, row=3, code="OOOY")
    guess(4, "OOOY")
    ada.send("answer", round=1, row=4, code="OYOO")
    both("no way out")
    bo.send(game, "guess", round=1, row=5, code="OYOO")
    both("the trail")

    bo.send(game, "set_code", round=2, code="ROGY")
    ada.send("guess", round=2, row=1, code="ROGY")
    ada.type("r", "r", "r", "r", "Enter")
    bo.send(game, "answer", round=2, row=1, code="ROGY")
    both("the end")
    watcher.page.goto("/robots.txt")
    watcher.enter(game, "#replay")
    watcher.page.locator(".replay").wait_for()
    watcher.type("ArrowRight", "ArrowRight", "Escape")
