"""On a private site, nothing answers an outsider but a short list of ways in."""

import re
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from games import engine, models
from games.accounts.actions.tokens import issue_token
from games.play.actions import commands
from games.web import gate
from tests.entry.conftest import is_in

# Whoever adds a way in must add it here too, and test that it tells an outsider nothing.
SHORT_LIST = {
    "account/device/use",
    "account/reset",
    "account/reset/<uidb64>/<token>",
    "account/sign-in",
    "admin/login/",
    "api/v1/guests",
    "card",
    "card/out",
    "clubs/join/<str:code>",
    "enter/<str:code>",
    "favicon.ico",
    "healthz",
    "manifest.json",
    "preferences",
    "privacy",
    "robots.txt",
}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


def address_for(route, name):
    """An address that the route matches, with `name` for each part that is not a number."""
    route = re.sub(r"\(\?P<\w+>[^)]*\)", name, route).removesuffix("$")
    return "/" + re.sub(r"<[^>]+>", name, re.sub(r"<int:\w+>", "1", route))


def is_turned_away(response):
    if response.status_code == 401:
        return "This site is private" in response.text
    return response.status_code == 302 and urlsplit(response.url).path == "/account/sign-in"


def a_game(school):
    host = school.pupil("Priyanka")
    return commands.create_game(host.person, engine.choose_options("race"), school.club.now)


def test_the_features_list_only_the_short_list():
    assert gate.ways_in() == SHORT_LIST <= set(routes(get_resolver().url_patterns))


@pytest.mark.parametrize(
    "who",
    ["stranger", *(pytest.param(who, marks=pytest.mark.slow) for who in ("outside", "put_out"))],
)
def test_no_other_route_answers_an_outsider(school, club, who):
    game, browser = a_game(school), club.browser()
    if who != "stranger":
        browser = club.browser(player := club.account("Omar"))
        models.Player.objects.filter(id=player.id).update(admission=who)
    closed = set(routes(get_resolver().url_patterns)) - SHORT_LIST
    assert len(closed) > 100
    answered = []
    for route in closed:
        address = address_for(route, game.id)
        for method in ("GET", "POST", "DELETE"):
            response = browser.generic(method, address)
            # A view that sends strangers to sign in by itself must not pass for the gate.
            if response.wsgi_request.resolver_match or not is_turned_away(response):
                answered.append((method, route))
    assert not answered


def test_a_token_is_no_way_round_the_gate(school, club):
    def lobby(player):
        token = issue_token(player, club.now)
        return Client().get("/api/v1/lobby", headers={"Authorization": f"Bearer {token}"})

    assert is_turned_away(lobby(club.guest()))
    assert lobby(school.pupil()).status_code == 200


def test_an_outsider_learns_nothing_of_a_game_and_is_led_on_to_it(school):
    game, browser = a_game(school), Client()
    nothing = Client().get("/g/nosuchgame", follow=True)
    page = browser.get(f"/g/{game.id}", follow=True)
    assert page.redirect_chain == [(f"/account/sign-in?next=/g/{game.id}", 302)]

    def without_tokens(response):
        return re.sub(r"\b\w{64}\b", "", response.text)

    assert without_tokens(page).replace(game.id, "nosuchgame") == without_tokens(nothing)
    assert "This site is private" in page.text
    assert "/account/sign-up" not in page.text
    browser.get(f"/g/{game.id}/qr.svg")
    assert browser.post(school.link()).url == f"/g/{game.id}"
    assert "Priyanka" in browser.get(f"/g/{game.id}").text
    assert browser.cookies[gate.WANTED_COOKIE].value == ""


def test_signing_in_leads_on_to_the_page(school):
    user = school.teacher().user
    user.set_password("plum tart 47")
    user.save()
    browser = Client()
    sign_in = browser.get("/daily").url
    typed = {"username": "Ms Osei", "password": "plum tart 47"}
    assert browser.post(sign_in, typed).url == "/daily"
    assert is_in(browser)


@pytest.mark.parametrize("page", ["//elsewhere.example", "https://elsewhere.example", "/%0Ax"])
def test_the_wanted_page_is_always_on_this_site(school, page):
    browser = Client()
    browser.cookies[gate.WANTED_COOKIE] = page
    assert browser.post(school.link()).url == "/"


def test_players_from_before_the_switch_stay_in(club, settings):
    browser = club.browser(club.guest())
    settings.PRIVATE = True
    assert is_in(browser)


def test_staff_are_in_before_they_have_played(school, admin_client):
    assert admin_client.get("/admin/").status_code == 200
    assert admin_client.get("/").status_code == 200


def test_a_shared_browser_stays_in_for_its_next_guest(school, club):
    browser = club.browser(first := school.pupil())
    assert browser.post("/api/v1/me/new-guest").status_code == 204
    assert browser.get("/api/v1/me").json()["player"]["id"] != first.id


def test_a_public_site_is_asked_nothing_by_the_gate(rf):
    # Without the `db` fixture, a query would fail the test.
    assert gate.middleware(lambda request: "passed")(rf.post("/api/v1/games")) == "passed"
