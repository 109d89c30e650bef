import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.core import serializers

from games import models
from games.access import players
from games.accounts.actions.tokens import issue_token
from tests.support.visitors import Visitor, account, complaint

pytestmark = pytest.mark.django_db


def whole_database():
    rows = (row for model in apps.get_models() for row in model._default_manager.all())
    return serializers.serialize("json", rows)


def test_deleting_an_account_leaves_the_rivals_games_and_no_word_of_its_owner(sends_email):
    ada, rival, phone = account("Augusta", email="byron@example.org"), account("Rival"), Visitor()
    ada.rename("Lovelace")
    phone.rename("Countess")
    met = ada.duel(phone)
    phone.sign_in("Lovelace")
    rated = rival.duel(ada, rated=True)
    ada.send(rated, "guess", round=1, row=1, code="RRRR")
    rival.send(rated, "resign")
    ada.ok("POST", f"/games/{rated}/reports", player=rival.player.id, reason="name", note="Ockham")
    playing, waiting = rival.duel(ada), ada.create(mode="race")
    player = ada.player
    issue_token(player, 0, "Engine")
    LogEntry.objects.log_actions(rival.player.user_id, [player], CHANGE)
    before = rival.state(rated)
    personal = ("Augusta", "Lovelace", "lovelace", "Countess", "byron@", "Ockham", "Engine")
    stored = whole_database()
    assert all(word in stored for word in personal)

    assert "not your password" in complaint(ada.delete_identity("wrong"))
    ada.delete_identity()

    stored = whole_database()
    assert not [word for word in personal if word in stored]
    assert (ada.player, phone.player) == (None, None)
    after = rival.state(rated)
    assert (after["rounds"], after["seats"][1]["name"]) == (before["rounds"], "Former player")
    assert rival.state(playing)["winners"] == [0]
    assert rival.state(waiting)["status"] == "aborted"
    assert {seat["name"] for seat in rival.state(met)["seats"]} == {"Former player"}
    assert [rating.player for rating in models.Rating.objects.all()] == [rival.player]
    assert account("Lovelace").history() == set()


def test_a_guest_must_be_sure_and_then_starts_afresh():
    guest = Visitor()
    game, former = guest.create(mode="solo"), guest.player
    assert "required" in complaint(guest.post("/account/delete"))
    guest.post("/account/delete", {"sure": "on"})
    assert guest.player is None
    assert game not in {guest.create(mode="solo")} | guest.history()
    assert guest.player != former


def test_what_former_staff_did_stays_in_the_log():
    ada = account("Lovelace")
    LogEntry.objects.log_actions(ada.player.user_id, [players.create_guest(0)], CHANGE)
    ada.delete_identity()
    assert LogEntry.objects.count() == 1
    assert "Lovelace" not in whole_database()
    assert not User.objects.get().has_usable_password()
