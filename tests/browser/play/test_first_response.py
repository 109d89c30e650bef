"""A link's first response draws the board, and the next one draws it from the cache."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_no_layout_shift
from tests.browser.game_page import enter, fill_cache, played

pytestmark = pytest.mark.slow

FETCHED_FILES = """() => performance.getEntriesByType("resource")
    .filter(({ name, transferSize }) => /\\.(js|css)$/.test(name) && transferSize)
    .map(({ name }) => name)"""


def test_a_board_is_drawn_and_played_with_no_other_file(matches):
    page, _ = matches.breaking("GPOB")
    enter(page, "RROO")
    expect(played(page)).to_have_count(1)
    fill_cache(page)
    page.context.clear_cookies(name="cached")
    page.route("**/static/**", lambda route: route.abort())

    page.reload()
    expect(played(page)).to_have_count(1)
    expect(played(page)).to_have_css("display", "grid")
    enter(page, "YYGG")
    expect(played(page)).to_have_count(2)


def test_a_second_visit_fetches_only_the_page(server, visit):
    ana = server.guest("Ana")
    game = ana.create(mode="swap", pace="slow")["id"]
    ana.send(game, "set_code", round=1, code="GPOB")
    page = visit(f"/g/{game}", phone=True, locale="de")
    heading = page.get_by_role("heading", level=1).inner_text()
    assert "hidden" not in heading
    assert_no_layout_shift(page)

    fill_cache(page)
    page.goto("about:blank")
    page.goto(f"/g/{game}")
    expect(page.locator("script[src$='/game.js']")).to_have_count(1)
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert page.evaluate(FETCHED_FILES) == []
