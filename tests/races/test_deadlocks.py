"""Locks are taken in one order, and a write that still loses a deadlock is run again."""

import pytest
from django.db import connection

from games import models, store
from games.engine.parties.commands import NextRound
from games.parties import store as party_store
from games.parties.actions import commands
from games.store import locks
from tests.support import overtaken as o


def next_round(club, party, host):
    return lambda: commands.perform(party.id, host.person, NextRound(1), club.now)


@pytest.mark.parametrize("change", [o.rename, o.reset_name, o.erase, o.ban])
def test_an_account_changes_as_its_party_starts_a_round(club, overlap, caplog, change):
    host, entrant = club.guest(), club.account("Ada")
    party = o.party_of(club, host, entrant, club.guest())
    assert overlap(next_round(club, party, host), change(club, entrant)) is None
    assert party_store.load_one(party.id).round == 1
    assert "deadlock" not in caplog.text


def test_a_guest_signs_up_as_their_party_starts_a_round(club, overlap, caplog):
    host, entrant = club.guest(), club.guest()
    party = o.party_of(club, host, entrant)
    assert overlap(next_round(club, party, host), o.sign_up(club, entrant)) is None
    assert "deadlock" not in caplog.text


@pytest.mark.parametrize("write", [o.rename, o.reset_name, o.ban, o.erase, o.merge, o.rematch])
def test_a_write_that_loses_a_deadlock_is_run_again(club, overlap, caplog, write):
    player = club.guest()
    club.table("duel", player, club.guest())
    second = write(club, player)

    def hold_games():
        with connection.cursor() as cursor:
            # The first transaction to look for the deadlock loses it, and this one must not.
            cursor.execute("SET LOCAL deadlock_timeout = '1min'")
        store.lock(models.Game.objects.values_list("id", flat=True))

    outcome = overlap(hold_games, second, then=lambda: locks.lock_players([player.id]))
    assert not isinstance(outcome, Exception)
    assert caplog.text.count("lost a deadlock, and is run again") == 1
