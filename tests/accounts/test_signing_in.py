from uuid import uuid4

import pytest
from django.contrib.auth.models import User

from games.access.sign_outs import recent
from games.runtime import clock
from tests.support.visitors import PASSWORD, Visitor, account, complaint

pytestmark = pytest.mark.django_db
NEW_PASSWORD = "quince jelly 12"


def fresh_name():
    """Rate limits outlive a test."""
    return uuid4().hex[:12]


@pytest.mark.parametrize(("name", "typed"), [("Ada L", " ａda  l "), ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ")])
def test_a_name_signs_in_however_it_is_typed(name, typed):
    owner, elsewhere = account(name), Visitor()
    assert "do not match" in complaint(elsewhere.sign_in(typed, "wrong"))
    elsewhere.sign_in(typed)
    assert elsewhere.player == owner.player


def test_next_leads_on_only_within_the_site():
    account("Ada")
    assert Visitor().sign_in("Ada", path="/account/sign-in?next=/daily").url == "/daily"
    assert Visitor().sign_in("Ada", path="/account/sign-in?next=//example.org").url == "/account"


def test_signing_out_takes_a_post_and_leaves_other_devices():
    here, there = account("Ada"), Visitor()
    there.sign_in("Ada")
    assert here.get("/account/sign-out").status_code == 405
    here.post("/account/sign-out")
    assert (here.player, there.player.name) == (None, "Ada")


def test_staff_sign_in_by_their_username_and_play():
    User.objects.create_superuser("Root", password=PASSWORD)
    assert "belongs to an account" in complaint(Visitor().sign_up("root"))
    staff = Visitor()
    game = staff.create(mode="solo")
    staff.sign_in("root", path="/admin/login/")
    assert (staff.player.name, staff.history()) == ("Root", {game})
    staff.rename("Warden")
    for name in ("Root", "Warden"):
        elsewhere = Visitor()
        elsewhere.sign_in(name)
        assert elsewhere.player == staff.player
    assert "staff account" in complaint(staff.delete_identity())


@pytest.mark.parametrize("username", ["Ada", "x" * 25, "boss@example.org"])
def test_staff_whose_username_cannot_be_their_name_still_play(username):
    ada = account("Ada")
    user = User.objects.create_superuser(username, password=NEW_PASSWORD)
    staff = Visitor()
    staff.sign_in(username, NEW_PASSWORD, path="/admin/login/")
    staff.create(mode="duel", rated=True)
    assert staff.player.user == user
    assert staff.player.name not in (username, ada.player.name)


@pytest.mark.parametrize("path", ["/account/sign-in", "/admin/login/"])
def test_guessing_a_password_is_throttled_without_locking_its_owner_out(limited, path):
    name, guesser = fresh_name(), Visitor(REMOTE_ADDR=limited())
    User.objects.create_superuser(name, password=PASSWORD)
    for attempt in range(10):
        assert "Too many" not in complaint(guesser.sign_in(name, f"guess {attempt}", path))
    assert "Too many" in complaint(guesser.sign_in(name.upper(), PASSWORD, path))
    assert guesser.sign_in(name).status_code == 429
    assert Visitor(REMOTE_ADDR=limited()).sign_in(name, path=path).status_code == 302


def test_guessing_from_many_addresses_is_throttled_too(limited):
    name = fresh_name()
    answers = [Visitor(REMOTE_ADDR=limited()).sign_in(name).status_code for _ in range(41)]
    assert answers == [200] * 40 + [429]


def test_thirty_pupils_behind_one_address_all_get_in(limited):
    school = limited()
    for name in [fresh_name() for _ in range(30)]:
        pupil = Visitor(REMOTE_ADDR=school)
        pupil.sign_up(name)
        pupil.post("/account/sign-out")
        pupil.sign_in(name, "forgotten")
        assert pupil.sign_in(name).status_code == 302


def test_changing_the_password_signs_out_the_other_devices():
    here, there = account("Ada"), Visitor()
    there.sign_in("Ada")
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert "not your password" in complaint(
        here.post("/account/password", {"password": "x", **new})
    )
    here.post("/account/password", {"password": PASSWORD, **new})
    assert (here.player.name, there.player) == ("Ada", None)
    assert here.player.id in recent(clock.now()).values()
    assert there.sign_in("Ada").status_code == 200
    assert there.sign_in("Ada", NEW_PASSWORD).status_code == 302


def test_a_site_without_email_asks_for_none_and_resets_nothing():
    ada = account("Ada", email="ada@example.org")
    assert ada.player.user.email == ""
    for page in ("/account/email", "/account/reset", "/account/reset/MQ/token"):
        assert ada.get(page).status_code == 404
    page = Visitor().get("/account/sign-in").text
    assert "/account/reset" not in page and "Forgotten your password? This site sends no" in page
