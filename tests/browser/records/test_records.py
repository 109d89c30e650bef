"""The daily code, challenges, profiles and the leaderboard."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import call
from tests.support.clients import eventually
from tests.support.games import wrong_code

DAY = 24 * 60 * 60


def start(page, button):
    """Press a button that leads to a game, and return the game's id."""
    page.get_by_role("button", name=button).click()
    page.wait_for_selector("[data-phase=breaking]")
    return page.url.rpartition("/")[2]


def guess(page, code, row):
    page.keyboard.type(code)
    page.keyboard.press("Enter")
    expect(page.locator(".stage .row.played")).to_have_count(row)


def seconds_to_midnight(server):
    """In Honolulu, where it is then 10:00 UTC all year."""
    return (10 * 3600 - server.guest().create(mode="solo")["now"]) % DAY


@pytest.mark.slow
def test_a_daily_code_is_played_across_the_players_own_midnight(visit, server):
    server.advance((seconds_to_midnight(server) - 600) % DAY)
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit("/daily", phone=True, permissions=clipboard, timezone_id="Pacific/Honolulu")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"00:0\d:\d\d"))
    assert_sound(page)
    yesterdays = start(page, "Play today’s code")
    guess(page, wrong_code(server.secret(yesterdays)), 1)
    page.goto("/daily")
    page.get_by_role("link", name="Continue today’s code").click()
    page.wait_for_selector("[data-phase=breaking]")

    server.advance(900)
    guess(page, server.secret(yesterdays), 2)
    page.goto("/daily")
    expect(page.get_by_role("link", name="solved in 2")).to_be_visible()
    expect(page.locator("#streak")).to_have_text("1")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"23:\d\d:\d\d"))
    todays = start(page, "Play today’s code")
    assert todays != yesterdays
    guess(page, server.secret(todays), 1)
    page.goto("/daily")
    expect(page.locator("#streak")).to_have_text("2")
    page.get_by_role("button", name="Copy result").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(f": 1/12\n●●●●\n{server.url}/daily")
    assert_sound(page)


@pytest.mark.slow
def test_an_author_sets_a_challenge_and_watches_a_friend_break_it(visit):
    author = visit("/challenges/new")
    author.get_by_label("Or type the code").fill("green, 6 o")
    author.get_by_role("button", name="Hide the code").click()
    expect(author.get_by_role("alert")).to_have_text("3 pegs given; this board has 4.")
    author.get_by_role("button", name="blue", exact=True).click()
    expect(author.get_by_label("Or type the code")).to_have_value("GPOB")
    assert_sound(author)
    author.get_by_role("button", name="Hide the code").click()
    link = author.get_by_label("The link to send").input_value()

    friend = visit(link, phone=True)
    expect(friend.get_by_role("img", name="hidden code")).to_be_visible()
    guess(friend, "RRYY", 1)
    attempts = author.locator("#attempts")
    expect(attempts.get_by_role("img", name="red, red, yellow, yellow")).to_be_visible()
    guess(friend, "GPOB", 2)
    expect(attempts).to_contain_text(re.compile("Solved in 2"))
    friend.goto("/account")
    friend.get_by_label("Name").fill("李")
    friend.get_by_role("button", name="Save name").click()
    expect(attempts).to_contain_text("李")
    assert_sound(author)

    author.goto("/players/me")
    author.get_by_role("link", name="1 game").click()
    expect(author).to_have_url(link)


@pytest.mark.slow
def test_a_profile_its_history_and_the_leaderboard(visit, server):
    ada, page = server.guest("A" * 24), visit("/", timezone_id="Pacific/Honolulu")
    call(page, "PATCH", "/me", {"name": "B" * 24})
    game = ada.create(mode="duel", rounds=1)["id"]
    commands = f"/games/{game}/commands"
    call(page, "POST", commands, {"type": "join"})
    ada.send(game, "set_code", round=1, code="GPOB")
    call(page, "POST", commands, {"type": "guess", "round": 1, "row": 1, "code": "GPOB"})
    eventually(lambda: ada.request("GET", f"/games/{game}/review").status_code == 200)
    page.goto("/players/me")
    expect(page.get_by_role("img", name="Your loss in each game")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Result").and_(page.locator("select")).select_option("Won")
    page.get_by_role("button", name="Filter").click()
    expect(page).to_have_url(re.compile("result=won"))
    expect(page.get_by_role("link", name=f"Duel v {ada.name}")).to_contain_text("Won")
    joined = datetime.fromisoformat(page.locator("time").get_attribute("datetime"))
    own_date = joined - timedelta(hours=10)
    expect(page.locator("time")).to_have_text(re.compile(rf"^{own_date.day} \w+ {own_date.year}$"))
    page.goto("/leaderboard")
    assert_sound(page)
