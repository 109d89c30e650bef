"""A name is one name, whichever keyboard typed its punctuation."""

from importlib import import_module

import pytest
from django.apps import apps

from games import models
from games.staff import search
from games.templatetags.site import initials
from tests.support.visitors import PASSWORD, Visitor, account, complaint

pytestmark = pytest.mark.django_db
migration = import_module("games.migrations.0007_name_keys")


def stored_account(name, **more):
    """An account whose key is as earlier releases stored it, with its punctuation as typed."""
    player = account("Somebody", **more).player
    models.Player.objects.filter(id=player.id).update(name=name, account_key=name.lower())
    return player


def signed_in_as(name, password=PASSWORD):
    visitor = Visitor()
    visitor.sign_in(name, password)
    return visitor


def test_a_name_from_a_phone_signs_in_on_a_laptop_and_cannot_be_registered_again():
    player = account("O’Neil").player
    assert signed_in_as("O'Neil").player == player
    assert "belongs to an account" in complaint(Visitor().sign_up("O'Neil"))
    assert player.name == "O’Neil"


def test_two_stored_accounts_that_collide_both_sign_in_from_any_keyboard():
    curly, straight = stored_account("O’Neil"), stored_account("O'Neil", password="pear tart 48")
    migration.rekey_accounts(apps, None)
    for typed in ("O’Neil", "o'neil"):
        assert signed_in_as(typed).player == curly
        assert signed_in_as(typed, "pear tart 48").player == straight


def test_with_one_password_the_spelling_decides_and_either_may_take_another_name():
    players = {name: stored_account(name) for name in ("O’Neil", "O'Neil")}
    migration.rekey_accounts(apps, None)
    assert {name: signed_in_as(name).player for name in players} == players
    signed_in_as("O'Neil").rename("Neil")
    assert "belongs to an account" in complaint(Visitor().sign_up("O'Neil"))
    signed_in_as("O'Neil").rename("Niall")
    assert set(models.Player.objects.values_list("name", "namesake")) == {("Neil", 0), ("Niall", 0)}


def test_a_name_that_was_stored_taken_apart_signs_in_and_is_found_as_it_is_typed():
    player = stored_account("D \u0301Souza")
    migration.rekey_accounts(apps, None)
    assert signed_in_as("D´Souza").player == player
    assert list(search.players_matching("D´Souza")) == [player]


def test_a_name_that_staff_reset_stays_refused():
    visitor = account("Ada")
    player = visitor.player
    player.past_names.create(name="Ru’de", until=player.created_at, reset_key="ru’de")
    migration.rekey_reset_names(apps, None)
    assert "Staff reset that name" in complaint(visitor.rename("Ru’de"))


@pytest.mark.parametrize(("name", "typed"), [("O’Neil", "o'neil"), ("น้ำผึ้ง", "น้ำ")])
def test_staff_find_a_name_as_they_type_it(name, typed):
    player = account(name).player
    assert list(search.players_matching(typed)) == [player]


def test_an_avatar_keeps_a_flag_whole():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    assert initials(f"isla {scotland} Ross") == f"I{scotland}"
