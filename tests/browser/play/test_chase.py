"""A chase on the game page, in both roles."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound, static_files
from tests.browser.game_page import (
    NAMES,
    button,
    command,
    enter,
    expect_draft,
    expect_text,
    game_of,
    played,
    reload_from_cache,
    wait_for_phase,
)

pytestmark = pytest.mark.slow


def try_code(page, code):
    for letter in code:
        button(page, NAMES[letter]).tap()


def choice(page, name):
    return page.locator(".answer", has_text=name)


def board_of(page):
    return page.locator(".stage .rows").inner_html()


def test_a_maker_runs_until_there_is_no_way_out(matches, visit):
    ada = matches.host({"phone": True}, mode="chase", role="maker", rounds=1)
    bo = matches.friend(ada)
    command(ada, "set_code", round=1, code="RRRR")
    watcher = visit(ada.url)

    # She prepares a move while he thinks, and it survives a reload.
    expect_text(ada, "1,295 other codes fit.")
    try_code(ada, "OOOO")
    ada.reload()
    expect_draft(ada, "OOOO")
    enter(bo, "RRRR")
    expect_text(ada, "Bo has found your code!")
    expect(choice(ada, "Stay")).to_contain_text("You get caught")
    expect(choice(ada, "Move")).to_contain_text("625 codes left")
    for page in (bo, watcher):
        expect_text(page, "Will Ada stay or move?")

    # He composes meanwhile, and she sees it, but he cannot send it.
    enter(bo, "OOOO")
    expect_text(bo, "Wait for the keys of your last guess.")
    expect(ada.locator(".watched .peg")).to_have_text(list("OOOO"))
    choice(ada, "Move").tap()
    expect(played(bo)).to_have_count(1)
    expect(bo.locator(".trail")).to_have_count(0)
    expect_text(watcher, "Ada has 625 codes to hide in.")
    expect(watcher.locator(".trail, .share")).to_have_count(0)
    bo.keyboard.press("Enter")

    # A code that breaks a row is marked, named and not sent. The next is tried by keyboard.
    expect_text(ada, "624 other codes fit. Find one.")
    try_code(ada, "RYYY")
    expect(ada.get_by_role("img", name="Your new code does not fit.")).to_have_count(1)
    expect(ada.locator(".trial")).to_have_text("That would change the keys of guess 1.")
    ada.keyboard.press("Enter")
    assert_sound(ada)
    enter(ada, "OOOY")
    expect(played(bo)).to_have_count(2)

    enter(bo, "OOYO")
    expect_text(ada, "Stay or move?")
    ada.keyboard.press("s")
    expect(played(bo)).to_have_count(3)
    expect(played(ada)).to_have_count(3)
    expect(ada.get_by_text("Time ran out")).to_have_count(0)
    enter(bo, "OOOY")
    expect_text(ada, "2 other codes fit. Find one.")
    enter(ada, "OYOO")
    expect(played(bo)).to_have_count(4)
    enter(bo, "OYOO")
    expect_text(ada, "1 other code fits. Find it.")
    enter(ada, "YOOO")
    expect_text(ada, "No way out")
    expect(played(bo)).to_have_count(5)
    enter(bo, "YOOO")

    expect_text(bo, "You had it on guess 4! Before giving its keys, Ada moved to")
    expect_text(ada, "Bo had it on guess 4! Before giving its keys, you moved to")
    expect_text(watcher, "Bo had it on guess 4! Before giving its keys, Ada moved to")
    for page in (ada, bo, watcher):
        expect_text(page, "Caught! There was no way out.")


def test_the_breaker_cannot_tell_a_move_from_a_stay(matches):
    boards = []
    for held in ("GGGG", "BBBB"):
        page = matches.host({"phone": True}, mode="chase", role="breaker", clock=300)
        maker = matches.rival(page)
        command(page, "ready", round=1)
        maker.send(game_of(page), "ready", round=1)
        maker.send(game_of(page), "set_code", round=1, code="GGGG")
        wait_for_phase(page, "breaking")
        enter(page, "RROO")
        expect(page.locator(".clock.stopped")).to_be_visible()
        maker.send(game_of(page), "answer", round=1, row=1, code=held)
        expect(played(page)).to_have_count(1)
        expect(page.locator(".clock.stopped")).to_have_count(0)
        boards.append((board_of(page), page.locator("#announcements").inner_text()))
    assert boards[0] == boards[1]


def test_the_code_stays_when_the_maker_runs_out_of_time(matches):
    page = matches.host(mode="chase", role="maker")
    breaker = matches.rival(page)
    command(page, "set_code", round=1, code="GPOB")
    breaker.send(game_of(page), "guess", round=1, row=1, code="RROO")
    expect_text(page, "Stay or move?")
    page.keyboard.type("YYYY")
    matches.server.advance(31)
    expect_text(page, "Time ran out: your code stayed.")
    expect(played(page)).to_have_count(1)
    expect(page.locator(".held .peg")).to_have_text(list("GPOB"))
    expect_draft(page, "YYYY")


def test_the_link_to_the_deciding_guess_shows_it_in_its_round(matches):
    ada = matches.host({"phone": True}, mode="chase", role="maker", rounds=2, tiebreak=True)
    bo = matches.friend(ada)
    for number, maker, breaker, codes in (
        (1, ada, bo, ["RRRR", "OOOO", "YYYY", "GGGG"]),
        (2, bo, ada, ["PPOB", "RRYY", "RRYG"]),
    ):
        command(maker, "set_code", round=number, code=codes[0])
        for row, code in enumerate(codes, 1):
            command(breaker, "guess", round=number, row=row, code=code)
            command(maker, "answer", round=number, row=row, code=codes[-1])
    link = ada.get_by_role("link", name="See the guess that decided it")
    expect(link).to_be_visible()
    link.click()
    guess = ada.locator("[aria-labelledby=round-2] li:target")
    expect(guess.locator(".played .peg")).to_have_text(list("RRYG"))
    expect(guess).to_be_in_viewport()


def test_a_duel_does_not_load_the_chase(matches):
    page, _ = matches.breaking("GPOB")
    reload_from_cache(page)
    assert not [file for file in static_files(page) if "chase" in file]


def test_a_link_says_that_the_code_may_move_before_the_first_guess(visit, server):
    ada = server.guest("Ada")
    game = ada.create(mode="chase", role="maker")["id"]
    ada.send(game, "set_code", round=1, code="RGBY")
    page = visit(f"/g/{game}", phone=True)
    expect(page.locator(".arrival")).to_contain_text("The code may move after each guess")
