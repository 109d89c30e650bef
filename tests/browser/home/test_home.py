"""Starting games from the home page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import press, started_game
from tests.browser.home_page import (
    choose_mode,
    open_menu,
    open_rules,
    pick_code,
    start_game,
    start_solo,
    switch_theme,
)
from tests.support.proxy import Proxy

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
})"""


@pytest.mark.slow
def test_the_dialog_starts_each_mode_and_home_then_lists_them(visit):
    page = visit("/", phone=True)
    links = []
    expect(page.get_by_role("heading", name="Hide a code")).to_be_visible()
    paces = {"swap": "slow", "duel": "slow", "chase": "live", "race": "live", "solo": "live"}
    for mode, pace in paces.items():
        start_game(page, mode)
        game = started_game(page)
        assert (game["mode"], game["options"]["pace"], game["you"]) == (mode, pace, 0)
        assert game["options"]["tiebreak"] == (mode != "solo")
        links.insert(0, f"/g/{game['id']}")
        page.go_back()

    mine = page.get_by_role("region", name="Your unfinished games").get_by_role("link")
    expect(mine).to_have_text([re.compile(mode.title()) for mode in reversed(paces)])
    assert [link.get_attribute("href") for link in mine.all()] == links
    assert_sound(page)


@pytest.mark.slow
def test_a_bot_plays_at_the_level_chosen_last_time(visit):
    page = visit("/")
    for mode in ("swap", "race", "chase"):
        dialog = open_rules(page, against_bot=True)
        if mode == "swap":
            dialog.get_by_label("Against").select_option("Hard bot")
        choose_mode(dialog, mode)
        press(page, "Start game")
        game = started_game(page)
        assert (game["mode"], game["status"]) == (mode, "playing")
        assert game["seats"][1]["level"] == "hard"
        page.goto("/")


@pytest.mark.slow
def test_the_dialog_sends_every_option_of_a_race(visit):
    page = visit("/")
    dialog = open_rules(page, unfolded=True)
    choose_mode(dialog, "race")
    numbers = {"Pegs": 5, "Colours": 9, "Guesses": 15, "Rounds": 3, "Players": 8}
    for name, number in numbers.items():
        dialog.get_by_role("spinbutton", name=name).fill(str(number))
    dialog.get_by_label("Colours may repeat").uncheck()
    dialog.get_by_label("Clock").select_option("3 min")
    dialog.get_by_label("A round goes to").select_option("fastest")
    dialog.get_by_label("Other boards show").select_option("public")
    expect(dialog.get_by_text("sees every guess as it is made")).to_be_visible()
    dialog.get_by_label("Show among the live games").uncheck()
    expect(dialog.locator("[name=preset]")).to_have_value("custom")
    expect(dialog.get_by_label("Rated")).to_be_disabled()
    assert_sound(page)
    press(page, "Start game")
    board = {"pegs": 5, "colours": 9, "rows": 15, "repeats": False}
    match = {"rounds": 3, "seats": 8, "role": "maker", "ranking": "fastest", "clock": 180}
    audience = {"boards": "public", "listed": False, "lobby": False, "rated": False}
    assert started_game(page)["options"] == board | match | audience | {
        "pace": "live",
        "tiebreak": True,
    }


@pytest.mark.slow
def test_pace_and_best_reasoning_are_offered_only_where_they_work(visit):
    page = visit("/")
    dialog = open_rules(page, unfolded=True)
    pace, ranking, clock = map(dialog.get_by_label, ["Pace", "A round goes to", "Clock"])
    ranking.select_option("Best reasoning")
    dialog.locator("[name=preset]").select_option("Super")
    expect(ranking).to_have_value("fewest")
    expect(ranking).to_have_accessible_description(re.compile("needs a board"))
    dialog.locator("[name=preset]").select_option("Classic")
    clock.select_option("2 min")
    expect(pace).to_have_value("live")
    pace.select_option("slow")
    press(page, "Start game")
    chosen = {"rounds": 3, "ranking": "skill", "pace": "slow", "clock": None}
    assert started_game(page)["options"].items() >= chosen.items()


@pytest.mark.slow
def test_a_choice_in_the_dialog_stays(visit):
    page = visit("/")
    dialog = open_rules(page, unfolded=True)
    listed, against, clock = map(dialog.get_by_label, ["Show among", "Against", "Clock"])
    listed.uncheck()
    choose_mode(dialog, "race")
    against.select_option("Anyone")
    clock.select_option("2 min")
    against.select_option("Hard bot")
    press(page, "Close")
    open_rules(page)
    expect(dialog.get_by_role("radio", name="Race")).to_be_checked()
    expect(listed).not_to_be_checked()
    expect(against).to_have_value("hard")
    expect(clock).to_have_value("120")


def test_a_newcomer_with_blocked_storage_taps_twice_and_gets_one_game(visit, server):
    with Proxy(server) as slow:
        page = visit("/rules", server=slow)
        page.add_init_script(BLOCK_STORAGE)
        page.goto("/")
        switch_theme(page)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        open_rules(page, against_bot=True).get_by_label("Against").select_option("Hard bot")
        page.keyboard.press("Escape")
        slow.delay = 0.3
        open_menu(page, "Practise").get_by_role("button", name="Solo").focus()
        page.keyboard.type("\n\n", delay=75)
        started_game(page)
        assert len(page.request.get("/api/v1/games?list=mine").json()["items"]) == 1


def test_a_refused_game_says_why_and_keeps_the_choices(visit):
    page = visit("/", phone=True)
    dialog = open_rules(page, unfolded=True)
    choose_mode(dialog, "duel")
    dialog.get_by_label("Against").select_option("Medium bot")
    dialog.get_by_label("You start as").select_option("Breaker")
    dialog.get_by_role("combobox", name="Rounds").select_option("4")
    dialog.get_by_label("Pegs").fill("7")
    dialog.get_by_label("Colours may repeat").uncheck()
    press(page, "Start game")
    expect(dialog.get_by_role("alert")).to_have_text(
        "Without repeats, 7 pegs need at least 7 colours."
    )

    dialog.locator("[name=preset]").select_option("Bulls and Cows")
    press(page, "Start game")
    game = started_game(page)
    chosen = {"pegs": 4, "colours": 10, "repeats": False, "rounds": 4, "role": "breaker"}
    assert game["options"].items() >= chosen.items()
    assert game["seats"][1]["level"] == "medium"


def test_solo_rules_leave_out_what_was_chosen_for_a_lobby_game(visit):
    page = visit("/")
    dialog = open_rules(page, unfolded=True)
    dialog.get_by_label("Against").select_option("Anyone")
    expect(dialog.get_by_label("Clock")).to_have_value("300")
    choose_mode(dialog, "solo")
    dialog.locator("[name=preset]").select_option("Kids")
    press(page, "Start game")
    game = started_game(page)
    assert game["mode"] == "solo"
    expected = {"pegs": 3, "lobby": False, "listed": False, "clock": None}
    assert game["options"].items() >= expected.items()


def test_a_button_pressed_offline_says_so_and_works_later(visit):
    page = visit("/")
    page.context.set_offline(True)
    start_solo(page)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("could not be reached")
    expect(page.locator("#online")).to_have_text("Reconnecting…")
    page.context.set_offline(False)
    expect(page.locator("#online")).not_to_have_text("Reconnecting…")
    page.get_by_role("dialog").get_by_role("button", name="Solo").click()
    assert started_game(page)["mode"] == "solo"


@pytest.mark.slow
def test_a_refused_name_keeps_the_code(visit):
    name = "Zoë O’Neil"
    page = visit("/")
    pick_code(page, "ROGY")
    page.get_by_label("Your name").fill("x" * 100)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("characters")
    page.get_by_label("Your name").fill(name)
    press(page, "Send the link")
    assert started_game(page)["seats"][0]["code_set"]
    expect(page.get_by_role("banner").get_by_role("link", name=name)).to_contain_text("ZO")


@pytest.mark.slow
def test_a_wrong_field_that_was_folded_away_is_shown(visit):
    page = visit("/")
    dialog = open_rules(page)
    dialog.locator("[name=preset]").select_option("Custom")
    dialog.get_by_label("Pegs").fill("99")
    dialog.get_by_text("More options").click()
    press(page, "Start game")
    expect(dialog.get_by_label("Pegs")).to_be_focused()


@pytest.mark.slow
def test_quick_match_can_be_cancelled_and_pairs_two_visitors(visit, server):
    def look(page):
        press(page, "Find a rival")
        return started_game(page)

    server.advance(60)  # Offers left by other tests lapse.
    first, second = visit("/"), visit("/")
    cancelled = look(first)
    first.get_by_role("button", name="Cancel").click()
    first.wait_for_url("/")

    offer = look(second)
    assert offer["id"] != cancelled["id"]
    paired = look(first)
    assert (paired["id"], paired["you"], paired["options"]["pegs"]) == (offer["id"], 1, 4)
    for page in (first, second):
        expect(page.get_by_role("button", name="Guess")).to_be_visible()


@pytest.mark.slow
def test_an_account_opens_a_rated_game_that_a_guest_is_asked_to_sign_in_for(visit):
    host = visit("/account/sign-up?next=/")
    host.locator("[name=name]").fill("Rita Rated")
    for field in ("password1", "password2"):
        host.locator(f"[name={field}]").fill("four pegs, six colours")
    host.keyboard.press("Enter")
    dialog = open_rules(host, unfolded=True)
    dialog.get_by_label("Against").select_option("Anyone")
    dialog.get_by_label("Rated").check()
    press(host, "Start game")
    game = started_game(host)
    assert game["options"].items() >= {"rated": True, "lobby": True}.items()

    guest = visit("/")
    link = guest.get_by_role("link", name="Sign in to join Rita Rated")
    expect(link).to_have_attribute("href", f"/account/sign-in?next=/g/{game['id']}")
