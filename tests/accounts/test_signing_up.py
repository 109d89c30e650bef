from random import Random

import pytest
from django.contrib.auth.models import User

from games import models
from games.access import names, players
from games.engine.names import generate_name
from tests.support.threads import at_once
from tests.support.visitors import Visitor, account, complaint

pytestmark = pytest.mark.django_db


def test_looking_makes_no_player_and_choosing_a_name_does():
    visitor = Visitor()
    for page in ("/account", "/account/sign-up", "/account/sign-in"):
        assert visitor.get(page).status_code == 200
    assert "direction" in complaint(visitor.rename("Ad\u202ea"))
    assert "bots" in complaint(visitor.rename("Glass Owl"))
    assert visitor.api("PATCH", "/me", name="Glass Owl").status_code == 400
    assert not models.Player.objects.exists()
    visitor.rename("  <i>李雷</i> ")
    assert visitor.player.name == "<i>李雷</i>"
    assert "<i>李雷" not in visitor.get("/account").text


def test_signing_up_keeps_a_game_in_play():
    guest, rival = Visitor(), Visitor()
    game = rival.duel(guest)
    guest.send(game, "guess", round=1, row=1, code="RRRR")
    before, session = guest.player, guest.session.session_key
    guest.sign_up("Ada")
    assert (guest.player.id, guest.player.person.account) == (before.id, True)
    assert guest.session.session_key != session
    assert rival.state(game)["seats"][1]["name"] == "Ada"
    state = guest.send(game, "guess", round=1, row=2, code="ROGY")
    assert state["rounds"][0]["boards"][0]["status"] == "solved"


@pytest.mark.parametrize(
    ("password", "reason"),
    [("short", "too short"), ("password1", "too common"), ("ada lovelace", "too similar")],
)
def test_a_weak_password_is_refused(password, reason):
    assert reason in complaint(Visitor().sign_up("Ada Lovelace", password))
    assert not User.objects.exists()


def test_an_accounts_name_is_nobody_elses_whatever_the_case():
    account("Дмитрий")
    guest = Visitor()
    for response in (guest.sign_up("ДМИТРИЙ"), guest.rename("дмитрий")):
        assert "belongs to an account" in complaint(response)
    assert "belongs to an account" in complaint(account("Ada").rename("дмитрий"))
    assert guest.api("POST", "/guests", name="дмитрий").status_code == 400
    assert guest.api("PATCH", "/me", name="дмитрий").status_code == 400


def test_the_database_refuses_a_name_that_was_taken_after_the_check(monkeypatch):
    account("Ada")
    grace, guest = account("Grace"), Visitor()
    monkeypatch.setattr(names, "users_named", lambda name: [])
    assert "belongs to an account" in complaint(guest.sign_up("ADA"))
    assert "belongs to an account" in complaint(grace.rename("ADA"))
    assert User.objects.count() == 2
    assert (guest.player.user, grace.player.name) == (None, "Grace")


@pytest.mark.django_db(transaction=True)
def test_of_several_who_sign_up_with_one_name_at_once_one_gets_it():
    answers = at_once(lambda name: Visitor().sign_up(name), ["Ada", "ADA", "ada", "aDa"])
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 302]
    assert User.objects.count() == 1


def test_guests_may_share_a_name_but_not_take_a_bots():
    for guest in (Visitor(), Visitor()):
        guest.rename("Sam")
        assert "bots" in complaint(guest.rename("glass owl 2"))
        assert guest.player.name == "Sam"
    account("Sam")
    assert guest.rename("Sam").status_code == 302


def test_a_generated_name_is_never_an_accounts(monkeypatch):
    name = generate_name(Random(1))
    account(name)
    monkeypatch.setattr(names, "RNG", Random(1))
    assert players.create_guest(0).name != name


def test_the_sign_in_name_follows_a_change_of_name():
    ada = account("Ada")
    ada.rename("ADA")
    ada.rename("Countess")
    assert [past.name for past in ada.player.past_names.order_by("id")][-2:] == ["Ada", "ADA"]
    assert "do not match" in complaint(Visitor().sign_in("Ada"))
    assert Visitor().sign_in("countess").status_code == 302
    assert account("Ada").player != ada.player


def test_a_banned_guest_cannot_sign_up_sign_in_rename_or_delete_their_way_out():
    account("Ada")
    guest = Visitor()
    guest.rename("Pest")
    models.Player.objects.filter(name="Pest").update(banned=True)
    for response in (guest.sign_up("Angel"), guest.sign_in("Ada"), guest.rename("Angel")):
        assert "banned" in complaint(response)
    guest.post("/account/sign-out")
    guest.delete_identity()
    assert guest.player.name == "Former player"
    assert guest.api("POST", "/games", mode="solo").status_code == 403
    assert not models.Player.objects.get(name="Ada").banned


def test_a_banned_account_stays_banned_when_a_guest_joins_it():
    account("Pest")
    models.Player.objects.update(banned=True)
    guest = Visitor()
    game = guest.create(mode="solo")
    guest.sign_in("Pest")
    assert guest.api("POST", f"/games/{game}/commands", type="resign").status_code == 403
    assert game in guest.download("games.csv")
