"""Players who read different languages, and the switches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import call, command
from tests.browser.home_page import open_settings
from tests.support.pseudo import PSEUDO, pseudo

WEIGHT = "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"
DRAWN_LABEL = "(peg) => getComputedStyle(peg, '::before').content"


@pytest.mark.slow
def test_two_players_in_one_game_each_read_their_own_language(visit, bilingual):
    host = bilingual.guest()
    game = host.create(mode="race", seats=4)["id"]
    english = visit(f"/g/{game}", server=bilingual)
    other = visit(f"/g/{game}", server=bilingual, locale=PSEUDO)
    assert 30_000 < other.evaluate(WEIGHT) < 100_000
    readers = {english: str, other: pseudo}
    for page, said in readers.items():
        page.get_by_role("button", name=said("Join"), exact=True).click()
        expect(page.get_by_role("button", name=said("Join"), exact=True)).to_be_hidden()
    host.send(game, "start")
    bilingual.advance(5)
    for page, said in readers.items():
        expect(page.get_by_role("button", name=said("Guess"), exact=True)).to_be_visible()
        page.keyboard.type("rogy")
        holes = page.locator(".holes .peg")
        expect(holes).to_have_text(list("ROGY"))
        places = [hole.bounding_box()["x"] for hole in holes.all()]
        assert places == sorted(places)


def test_the_switches_change_the_language_and_the_labels_in_place(visit, bilingual):
    page = visit("/rules", server=bilingual, locale=PSEUDO, phone=True)
    red = page.locator(".peg[data-colour=R]").first
    assert red.evaluate(DRAWN_LABEL) == '"1"'
    open_settings(page)
    with page.expect_navigation():
        page.get_by_role("button", name="English").tap()
    open_settings(page)
    expect(page.get_by_role("button", name="Letters", pressed=True)).to_be_visible()
    assert red.evaluate(DRAWN_LABEL) == "none"
    with page.expect_navigation():
        page.get_by_role("button", name="Digits").press("Enter")
    open_settings(page)
    expect(page.get_by_role("button", name="Digits", pressed=True)).to_be_visible()
    assert red.evaluate(DRAWN_LABEL) == '"1"'
    expect(page).to_have_url("/rules")


def test_a_race_with_bots_names_nobody_in_english(visit):
    page = visit("/rules", extra_http_headers={"Accept-Language": "zh-CN"}, phone=True)
    page.goto(f"/g/{call(page, 'POST', '/games', {'mode': 'race', 'seats': 4})['id']}")
    for _ in range(2):
        command(page, "add_bot", level="easy")
    seats = page.locator("li:has(.identity)")
    expect(seats).to_have_count(3)
    expect(seats.last).to_contain_text("铁皮喜鹊 2")
    assert not re.search("[A-Za-z]", "".join(seats.all_text_contents()))
