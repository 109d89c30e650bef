"""Calls through the API, and what becomes of them when their caller changes."""

import csv

import pytest

from games import engine, models, store
from games.access import limits
from games.accounts.actions.erasing import erase
from games.accounts.actions.merging import merge
from games.engine.calls import make_call
from games.watching.actions import store_all
from tests.support.visitors import Visitor, refusal


class Duel:
    """A duel whose code is GPOB, after one guess."""

    def __init__(self, club):
        self.club, self.maker, self.breaker = club, club.account("Ada"), club.guest()
        self.game = club.table("duel", self.maker, self.breaker)
        club.send(self.game, self.maker, engine.SetCode(1, "GPOB"))
        self.path = f"/games/{self.game.id}/calls"
        self.guess("RROO")

    def guess(self, *codes):
        for code in codes:
            self.game = self.club.guess(self.game, self.breaker, code)

    def call(self, visitor, code):
        return visitor.api("POST", self.path, round=1, seat=1, code=code)

    def caller(self, code="GPOB"):
        visitor = Visitor()
        assert self.call(visitor, code).status_code == 200
        return visitor

    def table(self):
        return [(c["player"], c["points"]) for c in Visitor().ok("GET", self.path)["table"]]


@pytest.fixture
def duel(club):
    return Duel(club)


def test_a_stranger_calls_and_learns_nothing_until_the_round_is_over(duel):
    right, wrong = duel.caller(), duel.caller("YYYY")
    for visitor, code in ((right, "GPOB"), (wrong, "YYYY")):
        own = {"round": 1, "seat": 1, "code": code, "after": 1}
        answer = visitor.ok("GET", duel.path)
        assert models.Call.objects.get(player_id=answer.pop("you")).code == code
        assert answer == {"yours": [own], "table": [], "rounds": []}
        (line,) = csv.DictReader(visitor.download("calls.csv").splitlines())
        assert (line["code"], line["right"], line["points"]) == (code, "", "")
    assert store.load_one(duel.game.id).version == duel.game.version

    duel.guess("YYGG", "BGRP", "GPOB")
    assert duel.table() == [(right.player.id, 2), (wrong.player.id, 0)]
    answer = wrong.ok("GET", f"{duel.path}?top=1")
    assert answer["rounds"] == [{"round": 1, "callers": 2, "right": 1, "best": answer["table"][0]}]
    assert len(answer["table"]) == 1
    assert next(csv.DictReader(right.download("calls.csv").splitlines()))["points"] == "2"
    assert refusal(duel.call(wrong, "GPOB")) == (409, "wrong_phase")
    assert refusal(wrong.api("GET", f"{duel.path}?top=-1")) == (400, "bad_request")


def test_another_code_replaces_a_call_and_the_same_code_keeps_it(duel):
    visitor = duel.caller()
    duel.guess("YYGG")
    assert [duel.call(visitor, code).json()["after"] for code in ("gpob", "RRRR")] == [1, 2]
    assert duel.call(visitor, "GPOB").json() == {"round": 1, "seat": 1, "code": "GPOB", "after": 2}
    assert models.Call.objects.count() == 1


def test_a_crowds_calls_take_a_few_statements(duel, club, django_assert_max_num_queries):
    crowd = [club.guest() for _ in range(30)]
    models.Player.objects.filter(id=crowd[0].id).update(banned=True)
    wishes = [
        (duel.game.id, make_call(duel.game, player.id, player.name, 1, 1, code))
        for player in crowd
        for code in ("RRRR", "GPOB")
    ]
    with django_assert_max_num_queries(5):
        outcomes = store_all(wishes, club.now)
    assert [outcome.code for outcome in outcomes[:4]] == ["forbidden"] * 2 + ["RRRR", "GPOB"]
    assert list(models.Call.objects.values_list("code", flat=True)) == ["GPOB"] * 29


def test_calls_are_rate_limited(duel, settings, monkeypatch):
    visitor = duel.caller()
    settings.RATE_LIMITS = True
    limit = limits.LIMITS["calls"]._replace(per_player="1 per day")
    monkeypatch.setitem(limits.LIMITS, "calls", limit)
    assert [duel.call(visitor, "RRRR").status_code for _ in range(2)] == [200, 429]


def test_calls_follow_a_guest_into_an_account_unless_it_called_or_plays(duel, club):
    account = club.account("Dara")
    for guest, into in ((duel.caller(), account), (duel.caller("RRRR"), account)):
        merge(guest.player.id, into.id, club.now)
    merge(duel.caller().player.id, duel.maker.id, club.now)
    duel.guess("YYGG", "GPOB")
    assert duel.table() == [(account.id, 1)]


def test_an_erased_or_banned_caller_leaves_the_table(duel, club):
    erased, banned = duel.caller().player, duel.caller().player
    duel.guess("GPOB")
    erase(erased, club.now)
    models.Player.objects.filter(id=banned.id).update(banned=True)
    assert duel.table() == []
    assert not erased.calls.exists()


def test_a_callers_name_can_be_reported_once_it_is_shown(duel, club):
    rude, other = duel.caller().player, duel.caller()
    player = Visitor()
    player.force_login(duel.maker.user)

    def report(visitor):
        path = f"/games/{duel.game.id}/reports"
        return visitor.api("POST", path, player=rude.id, reason="name").status_code

    assert report(player) == 400
    duel.guess("GPOB")
    assert [report(visitor) for visitor in (player, other, Visitor())] == [201, 201, 403]
    assert {filed.name for filed in rude.reports.all()} == {rude.name}
