import pytest

from games.access.names import reset_name
from tests.support.visitors import Visitor, account, complaint

pytestmark = pytest.mark.django_db


def test_the_owner_signs_in_with_the_old_name_and_is_told_the_new():
    owner, elsewhere = account("Rude"), Visitor()
    old, new = reset_name(owner.player, 0)
    assert (old, owner.player.name) == ("Rude", new)
    assert f"It is now {new}" in elsewhere.sign_in("rude", follow=True).text
    assert elsewhere.player == owner.player
    owner.rename("Polite")
    assert "reset your name" not in Visitor().sign_in("Polite", follow=True).text


def test_a_name_given_before_a_restore_is_given_again_unless_an_account_has_it():
    first, second = account("Rude").player, account("Ruder").player
    assert reset_name(first, 0, "Rusty Vole") == ("Rude", "Rusty Vole")
    assert reset_name(second, 0, "Rusty Vole")[1] not in ("Ruder", "Rusty Vole")


def test_the_old_name_cannot_be_taken_back():
    member, guest = account("Rude"), Visitor()
    guest.rename("Ruder")
    for visitor in (member, guest):
        reset_name(visitor.player, 0)
    assert "Staff reset" in complaint(member.rename("RUDE"))
    assert member.api("PATCH", "/me", name="Rude").status_code == 400
    assert "Staff reset" in complaint(guest.sign_up("Ruder"))


def test_whoever_was_imitated_can_have_the_name():
    impostor = account("Magnus")
    reset_name(impostor.player, 0)
    real = account("Magnus", password="quince jelly 12")
    for owner, password in ((real, "quince jelly 12"), (impostor, "plum tart 47")):
        elsewhere = Visitor()
        elsewhere.sign_in("Magnus", password)
        assert elsewhere.player == owner.player
