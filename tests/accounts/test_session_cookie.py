"""Each site has a session cookie of its own, and leaves alone those that it does not know."""

import pytest
from django.contrib.sessions.models import Session

from games.access import admission, sessions
from tests.support.visitors import Visitor, account

pytestmark = pytest.mark.django_db

UNKNOWN = "u" * 32


def holding(**cookies):
    browser = Visitor()
    browser.cookies.load(cookies)
    return browser


def guest():
    browser = Visitor()
    browser.create(mode="solo")
    return browser.player, browser.session.session_key


def sessions_set_by(response):
    return {name: cookie.value for name, cookie in sessions.candidates(response.cookies).items()}


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/admin/login/", "/no-such-page"])
def test_a_session_that_the_site_does_not_know_is_never_deleted(path):
    names = ("sessionid", "sessionid_other", sessions.cookie_name())
    assert sessions_set_by(holding(**dict.fromkeys(names, UNKNOWN)).get(path)) == {}


def test_a_new_guest_does_not_overwrite_another_sites_session():
    made = holding(sessionid=UNKNOWN).api("POST", "/games", mode="solo")
    assert sessions_set_by(made) == {sessions.cookie_name(): Session.objects.get().pk}


@pytest.mark.parametrize("has_newer", [False, True], ids=["upgraded", "old backup restored"])
def test_a_known_session_under_the_usual_name_is_taken_over_once(has_newer):
    player, key = guest()
    browser = holding(sessionid=key, **({sessions.cookie_name(): UNKNOWN} if has_newer else {}))
    page = browser.get("/")
    assert sessions_set_by(page) == {sessions.cookie_name(): key}
    cookie = page.cookies[sessions.cookie_name()]
    assert cookie["httponly"] and cookie["max-age"] == 400 * 24 * 60 * 60
    assert sessions_set_by(browser.get("/")) == {}
    del browser.cookies["sessionid"]
    assert browser.player == player


def test_a_socket_finds_its_session_among_other_sites_cookies():
    (player, key), (_, older) = guest(), guest()
    own = sessions.cookie_name()
    for cookie in (
        f"sessionid_other={UNKNOWN}; sessionid={UNKNOWN}; {own}={key}",
        f"sessionid={older}; {own}={key}",
        f"sessionid={key}",
    ):
        assert admission.identify(admission.credentials_in({"cookie": cookie})).id == player.id


@pytest.mark.parametrize("path", ["/account/sign-out", "/admin/logout/"])
def test_signing_out_ends_the_session_under_both_names(path):
    signed_in = account("Ada")
    user, key = signed_in.player.user, signed_in.session.session_key
    user.is_staff = True
    user.save()
    browser = holding(**{"sessionid": key, sessions.cookie_name(): key})
    assert sessions_set_by(browser.post(path)) == {sessions.cookie_name(): ""}
    assert browser.player is None
