"""The HTTP API, through Django's whole request path."""

import pytest
from django.test import Client

from games import models
from games.access import sessions
from tests.support.visitors import refusal

pytestmark = pytest.mark.django_db


class Caller:
    def __init__(self, **guest):
        self.client = Client()
        answer = self.post("/guests", **guest)
        assert answer.status_code == 201
        self.player = answer.json()["player"]
        self.client = Client(headers={"Authorization": f"Bearer {answer.json()['token']}"})

    def get(self, path):
        return self.client.get(f"/api/v1{path}")

    def post(self, path, raw=None, **body):
        return self.client.post(f"/api/v1{path}", raw or body, content_type="application/json")

    def create(self, **options):
        return self.post("/games", **options).json()["id"]

    def send(self, game, type, **fields):
        return self.post(f"/games/{game}/commands", type=type, **fields)


def test_a_duel_from_first_to_last():
    ann, bob = Caller(name=" Ann "), Caller()
    created = ann.post("/games", mode="duel", rounds=1, colours=7)
    game = created.json()["id"]
    assert (created.status_code, created.json()["you"]) == (201, 0)
    assert refusal(bob.send(game, "resign")) == (403, "not_seated")
    seats = bob.send(game, "join").json()["seats"]
    assert [seat["name"] for seat in seats] == ["Ann", bob.player["name"]]
    assert refusal(Caller().send(game, "join")) == (409, "game_full")
    ann.send(game, "set_code", round=1, code="green red white red")
    assert bob.send(game, "guess", round=1, row=1, code="ROG").json() == {
        "error": {"code": "bad_code", "message": "3 pegs given; this board has 4."}
    }
    state = bob.send(game, "guess", round=1, row=1, code="rgrw").json()
    assert state["rounds"][0]["boards"][0]["rows"] == [{"code": "RGRW", "exact": 0, "misplaced": 4}]
    watched = Client().get(f"/api/v1/games/{game}")
    assert watched.json()["you"] is None
    assert b"GRWR" not in watched.content + bob.get(f"/games/{game}").content
    assert bob.send(game, "guess", round=1, row=2, code="GRWR").json()["winners"] == [1]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{}", "mode is required"),
        ('{"mode": "chess"}', "mode should be"),
        ('{"mode": "solo", "colors": 6}', "colors is not a known option"),
        ('{"mode": "solo", "pegs": "4"}', "pegs should be a valid integer"),
        ('{"mode": "solo", "pegs": true}', "pegs should be a valid integer"),
        ('{"mode": "solo", "pegs": 9}', "pegs must be from 2 to 8"),
        ('{"mode": "solo"', "not a JSON object"),
        ("[1]", "not a JSON object"),
    ],
)
def test_bad_options_are_refused_by_name(body, cause):
    response = Caller().post("/games", body)
    assert refusal(response) == (400, "bad_request")
    assert cause in response.json()["error"]["message"]
    assert not models.Game.objects.exists()


def test_refusals_that_come_before_the_game():
    ann = Caller()
    assert refusal(ann.get("/games/missing")) == refusal(ann.get("/nowhere")) == (404, "not_found")
    assert refusal(ann.send(ann.create(mode="solo"), "x" * 9000)) == (413, "too_large")
    assert refusal(ann.get("/games?list=all")) == (400, "bad_request")
    assert refusal(ann.get("/games?cursor=wrong")) == (400, "bad_request")
    ann.client = Client()
    assert refusal(ann.post("/games", mode="solo")) == (401, "unauthenticated")
    assert refusal(ann.get("/games?list=mine")) == (401, "unauthenticated")
    ann.client = Client(headers={"Authorization": "Bearer mm_wrong"})
    assert refusal(ann.get("/games")) == (401, "unauthenticated")


def test_a_guest_needs_no_body():
    assert Client().generic("POST", "/api/v1/guests").status_code == 201


def test_a_browser_becomes_a_player_by_acting_and_stays_one():
    browser = Client(enforce_csrf_checks=True)
    browser.get("/")
    assert not models.Player.objects.exists()

    def create(**headers):
        return browser.post("/api/v1/games", {"mode": "solo"}, "application/json", headers=headers)

    assert refusal(create(X_CSRFToken="x" * 32)) == (403, "forbidden")
    token = browser.cookies["csrftoken"].value
    first, second = create(X_CSRFToken=token).json(), create(X_CSRFToken=token).json()
    assert first["seats"][0]["player"] == second["seats"][0]["player"]
    assert browser.cookies[sessions.cookie_name()]["max-age"] > 365 * 24 * 3600
    assert refusal(create()) == (403, "forbidden")
    assert refusal(create(X_CSRFToken=token, Origin="https://elsewhere.example"))[0] == 403


def test_lists_hold_what_they_should_and_page_newest_first():
    ann, bob = Caller(), Caller()
    solos = [ann.create(mode="solo") for _ in range(22)]
    offer, private = ann.create(mode="duel", lobby=True), ann.create(mode="duel", listed=False)
    live = ann.create(mode="duel", bot="easy")
    bob.send(private, "join")

    def ids(page):
        return [item["id"] for item in page["items"]]

    assert ids(bob.get("/games?list=live").json()) == [live]
    assert ids(bob.get("/games?list=lobby").json()) == [offer]
    first = ann.get("/games?list=mine").json()
    rest = ann.get(f"/games?list=mine&cursor={first['next_cursor']}").json()
    assert rest["next_cursor"] is None
    assert sorted(ids(first) + ids(rest)) == sorted([*solos, offer, private, live])
    times = [item["created_at"] for item in first["items"] + rest["items"]]
    assert times == sorted(times, reverse=True)
