"""A party's name is that party's alone, and the host's word on an entrant can be taken back."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games import models
from tests.support.classroom import Classroom
from tests.support.staff import GAMES, act, listed, text_of, url_of
from tests.support.visitors import Visitor, account, refusal, secret_of

PLAYERS = "/admin/games/player/"


@pytest.fixture
def party(club):
    return Classroom()


@pytest.fixture
def boss(db):
    client = Client()
    client.force_login(User.objects.create_superuser("boss"))
    return client


def test_a_name_typed_for_a_party_renames_nobody_outside_it(party):
    zoe, other = Visitor(), Classroom()
    zoe.rename("Zoe")
    party.join(zoe, "Team Red")
    zoe.ok("POST", "/parties/join", pin=other.pin, name="Team Blue")
    assert (party.names(), other.names(), zoe.player.name) == (["Team Red"], ["Team Blue"], "Zoe")


def test_a_pupil_may_share_an_accounts_name_in_the_party_only(party):
    sam, pupil = account("Sam"), party.join(Visitor(), "Sam")
    party.order(sam, "join")
    assert party.names() == ["Sam", "Sam 2"]
    assert refusal(pupil.api("PATCH", "/me", name="Sam")) == (400, "bad_request")


@pytest.mark.parametrize("name", ["Glass Owl", "former player", "BOSS", "Teacher", "x" * 25, " "])
def test_the_names_of_bots_and_staff_stay_refused(party, boss, name):
    User.objects.filter(player=account("Teacher").player).update(is_staff=True)
    assert refusal(party.attempt(Visitor(), "join", name=name)) == (400, "bad_request")
    assert party.names() == []


@pytest.mark.parametrize("typed", ["Rude", None])
def test_a_replaced_name_leaves_every_board_and_review(party, club, boss, typed):
    pupil, watcher, games = Visitor(), Visitor(), []
    pupil.rename("Zoe" if typed else "Rude")
    party.join(pupil, typed)
    party.join(Visitor(), "Ann")
    for number in (1, 2):
        party.order(party.host, "next", round=number)
        club.now += 3
        games.append(party.state(pupil)["you"]["game"])
        pupil.send(games[-1], "guess", round=1, row=1, code=secret_of(games[-1]))
        if number == 1:
            party.order(party.host, "end_round", round=1)
    assert [watcher.state(game)["seats"][0]["name"] for game in games] == ["Rude"] * 2

    party.order(party.host, "rename", player=pupil.player.id)
    drawn = party.state(pupil)["own"]["name"]
    assert [watcher.state(game)["seats"][0]["name"] for game in games] == [drawn] * 2
    assert "Rude" not in watcher.get(f"/g/{games[0]}/review").text
    for term in (f'"{drawn}"', "rude"):
        assert pupil.player.id in listed(boss, PLAYERS, q=term)
        assert set(games) <= set(listed(boss, GAMES, q=term))
    assert "Rude" in text_of(boss.get(url_of(models.Party.objects.get())))


def test_staff_can_reset_each_rude_party_name_and_it_cannot_be_typed_again(party, boss):
    pupil, later = party.join(Visitor(), "Rude"), Classroom()
    act(boss, pupil.player, "reset-name")
    assert refusal(later.attempt(pupil, "join", name="RUDE")) == (400, "bad_request")
    later.join(pupil, "Ruder")
    act(boss, pupil.player, "reset-name")
    assert not {"Rude", "Ruder"} & {*party.names(), *later.names()}


def test_a_deleted_player_leaves_no_typed_name(party):
    party.join(Visitor(), "Zoe").delete_identity()
    assert list(models.Entrant.objects.values_list("name", "typed")) == [("Former player", "")]


def test_the_host_lets_back_a_removed_player_with_their_points_past_a_lock(party, club):
    zoe = party.join(Visitor(), "Zoe")
    party.order(party.host, "next", round=1)
    club.now += 3
    game = party.state(zoe)["you"]["game"]
    zoe.send(game, "guess", round=1, row=1, code=secret_of(game))
    party.join(Visitor(), "Max")
    party.order(party.host, "kick", player=zoe.player.id)
    party.order(party.host, "next", round=2)
    party.order(party.host, "lock", locked=True)
    assert party.state(party.host)["readmittable"] == [{"player": zoe.player.id, "name": "Zoe"}]
    assert party.state(zoe)["readmittable"] is None
    assert refusal(party.attempt(zoe, "readmit", player=zoe.player.id)) == (403, "forbidden")
    assert party.order(party.host, "readmit", player=zoe.player.id)["readmittable"] == []
    you = party.state(zoe)["you"]
    assert you["points"] == 12
    assert you["game"] not in (None, game)


@pytest.mark.parametrize("fate", ["banned", "deleted", "merged"])
def test_the_host_lets_back_nobody_banned_deleted_or_merged(party, boss, fate):
    party.order(account("Ada"), "join")
    pupil = party.join(Visitor(), "Zoe")
    player = pupil.player
    party.order(party.host, "kick", player=player.id)
    {
        "banned": lambda: act(boss, player, "ban"),
        "deleted": pupil.delete_identity,
        "merged": lambda: pupil.sign_in("Ada"),
    }[fate]()
    assert party.state(party.host)["readmittable"] == []
    assert refusal(party.attempt(party.host, "readmit", player=player.id)) == (403, "forbidden")


def test_one_browser_is_stopped_at_twenty_wrong_pins_and_its_school_is_not(party, settings):
    settings.RATE_LIMITS, school = True, uuid4().hex
    joker, neighbour = Visitor(REMOTE_ADDR=school), Visitor(REMOTE_ADDR=school)
    for visitor in (joker, neighbour):
        visitor.get("/join")
    answers = [joker.get("/join", {"pin": "1"}) for _ in range(21)]
    assert [answer.status_code for answer in answers] == [404] * 20 + [429]
    assert "QR code or link" in answers[-1].text
    assert joker.get("/join", {"pin": party.pin}).status_code == 429
    assert neighbour.get("/join", {"pin": party.pin}).status_code == 302
    party.join(joker, "Joker")
