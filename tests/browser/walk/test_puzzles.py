"""Every state of a puzzle and of the coach, in the made-up language."""

import pytest

from tests.support.puzzles import answer_to, wrong_answer

pytestmark = pytest.mark.slow


def press(walker, action, then):
    walker.page.locator(f"[data-act={action}]").press("Enter")
    walker.page.wait_for_selector(then)
    walker.look(action)


def test_a_puzzle_from_its_lesson_to_its_walk_through(walker):
    ada = walker().become_guest()
    while True:
        puzzle = ada.call("POST", "/puzzles/next")
        path = f"/puzzles/{puzzle['id']}"
        if puzzle["lesson"]:
            ada.open(path)
        if puzzle["rating"] > 1500:
            break
        ada.call("POST", f"{path}/answer", code=answer_to(puzzle))
    ada.open(path)
    press(ada, "answer", ".error-text")
    press(ada, "notes", ".with-grid")
    press(ada, "giveUp", ".question")
    press(ada, "hint", ".question")
    ada.type(*wrong_answer(puzzle))
    press(ada, "answer", ".objection")
    press(ada, "hint", ".step")
    press(ada, "giveUp", ".given-up")
    for _ in range(25):
        ada.type("ArrowRight")
    ada.page.goto("/puzzles?source=mistakes")
    ada.page.wait_for_selector(".empty .button")
    ada.look()


def test_the_coach_and_a_grade(walker, bilingual):
    ada = walker().become_guest()
    game = ada.create(mode="solo")
    secret = bilingual.secret(game)
    absent = next(colour for colour in "ROYGBP" if colour not in secret)
    ada.send("guess", round=1, row=1, code=absent * 4)
    ada.press("open:menu")
    press(ada, "coach", ".toast p")
    for code in (absent * 4, absent + secret[1:]):
        ada.type("Escape", *code, "Enter")
        ada.page.wait_for_selector(".held-row")
        ada.look("held back")
        ada.press("close")
    ada.send("guess", round=1, row=2, code=secret)
    ada.page.wait_for_selector(".grade:not(:empty)")
    ada.look("graded")
