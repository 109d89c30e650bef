"""Bringing a guest's games into the account that their browser signs in to.

A link from another device does the same, with that device's guest in the account's place.
The guest's row stays, pointing at the account, and keeps whatever cannot move.
"""

from contextlib import suppress
from typing import NamedTuple

from django.db import IntegrityError, transaction

from games import features, models
from games.access.sign_outs import recheck_sockets
from games.accounts.actions import bans
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks


class Merged(NamedTuple):
    """`uncounted` is how many of the guest's tries were at a code that the account had played."""

    any_games: bool = False
    uncounted: int = 0


@atomic
def merge(guest_id: str, account_id: str, now: float) -> Merged:
    """Move a guest's data to the account, unless the guest is banned, gone or has signed up.

    Nothing moves to or from a player who has a club's card.
    """
    held = locks.lock_players([guest_id, account_id])
    account, guest = locks.existing(held.get(account_id)), held.get(guest_id)
    if guest is None or guest.user_id or guest.gone or guest.banned:
        return Merged()
    if guest.has_card or account.has_card:
        return Merged()
    locks.lock_all_of([guest, account], now)
    if guest.name != account.name:
        guest.past_names.create(name=guest.name, until=as_datetime(now))
    for feature in features.in_lock_order():
        feature.before_merge(guest, account, now)
    any_games = guest.seats.exists()
    for rows in features.player_rows():
        _hand_over(rows, guest, account)
    # An attempt has stayed with the guest only if the account had tried the same code.
    uncounted = guest.attempts.exclude(game__guesses=None).count()
    for feature in features.in_lock_order():
        feature.after_merge(guest, account, now)
    guest.merged_into = account
    guest.save(update_fields=["merged_into"])
    recheck_sockets(guest.id, now)
    if account.banned:
        # A banned account forfeits the guest's games too, so that rivals do not wait for it.
        bans.enforce(account, now)
    return Merged(any_games, uncounted)


def _hand_over(rows: features.PlayerRows, guest: models.Player, account: models.Player) -> None:
    if rows.at_merge == "delete":
        rows.of(guest).delete()
    elif rows.at_merge == "move":
        for key in list(rows.of(guest).values_list("pk", flat=True)):
            # A row stays behind if a constraint says that the account has one like it already.
            with suppress(IntegrityError), transaction.atomic():
                rows.of(guest).filter(pk=key).update(**{rows.column: account})
