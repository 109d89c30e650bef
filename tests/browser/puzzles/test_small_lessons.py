"""The puzzles' lessons on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import puzzle_on
from tests.support.puzzles import answer_to


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["de", "es"])
def test_a_wordy_lesson_leaves_its_buttons_in_view(visit, locale):
    page = visit("/puzzles", phone=True, locale=locale, viewport={"width": 320, "height": 568})
    for lesson in "123":
        expect(page.locator(".lesson h2")).to_contain_text(f": {lesson}")
        expect(page.locator("[data-act=answer]")).to_be_in_viewport(ratio=1)
        page.keyboard.type(answer_to(puzzle_on(page)))
        page.keyboard.press("Enter")
        page.locator("[data-act=onward]").press("Enter")
