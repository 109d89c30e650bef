"""A page that shows somebody who has been signed out starts nothing as somebody else."""

import pytest

from games import models
from tests.support.visitors import Visitor, account, complaint, refusal

pytestmark = pytest.mark.django_db

TOLD = "You were signed out on this device"


def press(browser, shown, path="/games", method="POST", body='{"mode": "solo"}'):
    headers = {"X-CSRFToken": "unchecked", "X-Player": shown}
    return browser.generic(method, f"/api/v1{path}", body, "application/json", headers=headers)


@pytest.fixture
def stale():
    """A browser that has been signed out, and the player whom its open page shows."""
    browser = account("Ada")
    shown = browser.player.id
    assert f'data-player="{shown}"' in browser.get("/").text
    browser.post("/account/sign-out")
    return browser, shown


@pytest.mark.parametrize(
    "asked",
    [(), ("/parties", "POST", "{}"), ("/puzzles/next", "POST", "{}"), ("/me", "PATCH", "{}")],
)
def test_nothing_is_made_and_the_sign_in_page_says_why(stale, asked):
    browser, shown = stale
    assert refusal(press(browser, shown, *asked)) == (401, "unauthenticated")
    assert (models.Player.objects.filter(bot="").count(), models.Game.objects.count()) == (1, 0)
    assert TOLD in browser.get("/account/sign-in").text


def test_the_page_does_not_act_as_whoever_came_next(stale):
    browser, shown = stale
    browser.create(mode="solo")
    assert press(browser, shown).status_code == 401
    assert press(browser, browser.player.id).status_code == 201


def test_the_form_for_a_name_makes_no_guest(stale):
    browser, shown = stale
    assert TOLD in complaint(browser.post("/account", {"name": "Ada L", "player": shown}))
    assert browser.player is None


def test_a_guest_who_signed_in_from_another_tab_plays_on():
    account("Ada")
    browser = Visitor()
    browser.create(mode="solo")
    shown = browser.player.id
    browser.sign_in("Ada")
    assert press(browser, shown).json()["seats"][0]["name"] == "Ada"
