"""Sharing a result, and the one way into a finished game."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import button, enter, expect_text, game_of, open_replay

pytestmark = pytest.mark.slow
RESULT = "Ada beat Bo at Mastermind\n\nAda: 2/12\n●○○·\n●●●●\n"


@pytest.fixture
def won(matches):
    browser = {"phone": True, "permissions": ["clipboard-read", "clipboard-write"]}
    page, _ = matches.breaking("GPOB", browser, rounds=1)
    with page.expect_response("**/share"):
        enter(page, "YGOP", "GPOB")
    return page


def test_the_share_sheet_opens_with_no_wait_for_the_network(won):
    won.evaluate("() => { navigator.share = async ({ text }) => { window.sent = text; }; }")
    assert_sound(won)
    won.route("**/share", lambda route: route.abort())
    button(won, "Share").tap()
    assert won.evaluate("window.sent") == RESULT + won.url


def test_a_spectator_with_no_share_sheet_gets_the_result_on_the_clipboard(won, matches):
    page = matches.visit(won.url, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("delete Navigator.prototype.share")
    button(page, "Share").click()
    expect_text(page, "Result copied")
    assert page.evaluate("navigator.clipboard.readText()") == RESULT + won.url


def test_the_review_leads_to_the_replay_and_the_replay_back_to_the_result(won, server):
    open_replay(won)
    expect(won).to_have_url(f"{server.url}/g/{game_of(won)}")
    button(won, "Close the replay").tap()
    expect(button(won, "Rematch")).to_be_visible()
