"""A write goes by its player as stored, and not as the request read them."""

import pytest
from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.auth.models import User

from games import models
from games.accounts.actions import merging, users
from games.accounts.views.forms import NewPasswordForm
from games.engine import Refusal
from tests.support import overtaken as o


@pytest.mark.parametrize("removal", o.REMOVALS)
def test_every_request_of_a_player_who_has_just_been_removed_is_refused(club, removal):
    player = club.guest()
    requests = [ask(club, player) for ask in o.OWN_REQUESTS]
    removal(club, player)()
    for request in requests:
        with pytest.raises(Refusal, match="banned" if removal is o.ban else "no longer signed in"):
            request()
    assert o.holdings(player) == []


def test_a_guest_who_signs_in_to_a_banned_account_keeps_no_rival_waiting(club):
    guest, account = club.guest(), club.account("Ada")
    game = club.table("duel", guest, club.guest())
    o.ban(club, account)()
    merging.merge(guest.id, account.id, club.now)
    assert models.Game.objects.get(id=game.id).end_reason == "banned"


def test_a_deleted_account_is_given_no_email(club):
    account = club.account("Ada")
    # The row of former staff is kept, blank, for the record of what they did.
    LogEntry.objects.create(user=(user := account.user), action_flag=ADDITION)
    o.erase(club, account)()
    users.set_email(user, "ada@example.org")
    assert User.objects.get().email == ""


def test_a_new_password_undoes_no_rename_and_no_deletion(club):
    account = club.account("Ada")
    form = NewPasswordForm(
        account.user, dict.fromkeys(["new_password1", "new_password2"], "k9" * 9)
    )
    assert form.is_valid()
    o.rename(club, account)()
    form.save()
    user = User.objects.get()
    assert (user.first_name, user.check_password("k9" * 9)) == ("Another Name", True)
    o.erase(club, account)()
    with pytest.raises(Refusal, match="no longer signed in"):
        form.save()
    assert not User.objects.exists()
