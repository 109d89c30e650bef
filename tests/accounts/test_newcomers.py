"""A browser's first requests share a CSRF cookie and nothing else, and make one player."""

import secrets

import pytest

from games import models
from games.access.players import FIRST_REQUESTS_WITHIN
from tests.support.newcomers import seats_of_a_newcomer
from tests.support.visitors import Visitor, complaint


@pytest.fixture
def tap(club):
    """Gives one browser as it was before any answer reached it."""
    cookie = secrets.token_hex(16)

    def browser():
        visitor = Visitor()
        visitor.cookies["csrftoken"] = cookie
        return visitor

    return browser


def test_colliding_first_requests_take_one_seat(server):
    assert seats_of_a_newcomer([server] * 6) == {(1, 2)}


def test_a_browser_can_become_a_guest_before_it_acts_and_stays_that_guest(club):
    visitor = Visitor()
    assert visitor.api("POST", "/me/guest").status_code == 204
    guest = visitor.player
    club.now += FIRST_REQUESTS_WITHIN + 1
    assert visitor.api("POST", "/me/guest").status_code == 204
    assert [visitor.player] == [guest] == list(models.Player.objects.all())


def test_different_first_actions_make_one_player(tap):
    first, second, third = tap(), tap(), tap()
    first.rename("Ada")
    second.ok("POST", "/daily")
    third.create(mode="solo")
    assert first.player == second.player == third.player == models.Player.objects.get()


def test_the_cookie_reads_nothing_and_soon_stands_for_nobody(tap, club):
    first, late, later = tap(), tap(), tap()
    first.rename("Ada")
    assert late.player is None
    club.now += FIRST_REQUESTS_WITHIN
    late.create(mode="solo")
    later.create(mode="solo")
    assert first.player != late.player == later.player


def test_the_cookie_never_stands_for_an_account_or_a_deleted_guest(tap):
    member, leaver, last = tap(), tap(), tap()
    member.sign_up("Ada")
    leaver.create(mode="solo")
    left = leaver.player
    leaver.delete_identity()
    last.create(mode="solo")
    assert len({member.player, left, last.player}) == 3


def test_a_sign_up_sent_twice_signs_in_to_the_one_account(tap):
    first, second = tap(), tap()
    first.sign_up("Ada")
    assert "belongs to an account" in complaint(tap().sign_up("Ada", "another guess 9"))
    assert second.sign_up("Ada").status_code == 302
    assert second.player == first.player == models.Player.objects.get()
