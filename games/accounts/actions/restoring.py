"""What a restore carries over from the data that it replaces: erasures, bans and revoked tokens."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import connection

from games import models
from games.accounts.actions import bans, erasing, staff_rights
from games.features import Carried
from games.runtime.clock import as_datetime, as_seconds
from games.store import locks, tombstones

TOKEN, PLAYER = "token", "player"


def _erase_again(ids: Collection[str], now: float) -> None:
    for key in ids:
        # Each is read in turn, since erasing an account also erases the guests merged into it.
        player = models.Player.objects.filter(id=key, erased=False)
        # In the backup the player may be staff, whom `erase` refuses, or merged into an account.
        User.objects.filter(player__in=player).update(is_staff=False)
        if player.update(merged_into=None):
            erasing.erase(player.get(), now)


def _erased() -> list[str]:
    # Restoring a backup from before a player existed drops their row, so tombstones list them too.
    rows = models.Player.objects.filter(erased=True).values_list("id", flat=True)
    return sorted({*rows, *tombstones.keys_of(PLAYER)})


def _banned() -> dict[str, float | None]:
    """Return the end of each banned player's ban, which is None for a ban for good."""
    banned = models.Player.objects.filter(banned=True)
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, "games_player")
    # The data of an earlier release has no timed bans.
    if all(column.name != "banned_until" for column in columns):
        return dict.fromkeys(banned.values_list("id", flat=True))
    return {key: as_seconds(end) for key, end in banned.values_list("id", "banned_until")}


def _ban_again(ends: dict[str, float | None], now: float) -> None:
    for key, player in locks.lock_players(ends).items():
        end = ends[key]
        until = None if end is None else as_datetime(end)
        if player.banned and player.banned_until == until:
            continue
        if end is not None and end <= now:
            # This ban has been served, so it must not cost the player their restored games.
            models.Player.objects.filter(id=key, banned=True).update(banned_until=until)
        else:
            locks.lock_all_of([player], now)
            bans.impose(player, until, now)


def remember_tokens(player: models.Player, now: float) -> None:
    """Record the tokens that a ban revokes, so that a restore cannot revive them after the ban."""
    tombstones.record(TOKEN, player.tokens.values_list("digest", flat=True))


def _revoke_again(digests: Collection[str], now: float) -> None:
    models.Token.objects.filter(digest__in=digests).delete()


CARRIED = {
    "erasures": Carried(_erased, tombstones.carried(PLAYER, _erase_again).apply),
    "bans": Carried(_banned, _ban_again),
    "revoked tokens": tombstones.carried(TOKEN, _revoke_again),
    "withdrawn staff rights": staff_rights.WITHDRAWN,
}
