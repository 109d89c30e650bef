"""What a restore carries over from the data that it replaces: erasures, bans and revoked tokens."""

from collections.abc import Collection

from django.contrib.auth.models import User

from games import models
from games.accounts.actions import bans, erasing
from games.features import Carried
from games.store import locks, tombstones

TOKEN, PLAYER = "token", "player"


def _erase_again(ids: Collection[str], now: float) -> None:
    for key in ids:
        # Each is read in turn, since erasing an account also erases the guests merged into it.
        player = models.Player.objects.filter(id=key, erased=False)
        # In the backup they may still be staff, whom `erase` refuses, or part of somebody else.
        User.objects.filter(player__in=player).update(is_staff=False)
        if player.update(merged_into=None):
            erasing.erase(player.get(), now)


def _erased() -> list[str]:
    # Tombstones remember those whom an earlier restore, of a still older backup, left no row for.
    rows = models.Player.objects.filter(erased=True).values_list("id", flat=True)
    return sorted({*rows, *tombstones.keys_of(PLAYER)})


def _banned() -> list[str]:
    return list(models.Player.objects.filter(banned=True).values_list("id", flat=True))


def _ban_again(ids: list[str], now: float) -> None:
    for key in ids:
        if models.Player.objects.filter(id=key, banned=False).update(banned=True):
            player = locks.lock_players([key])[key]
            locks.lock_all_of([player], now)
            bans.enforce(player, now)


def remember_tokens(player: models.Player, now: float) -> None:
    """Note the tokens that a ban ends, since they must stay ended when it is lifted."""
    tombstones.record(TOKEN, player.tokens.values_list("digest", flat=True))


def _revoke_again(digests: Collection[str], now: float) -> None:
    models.Token.objects.filter(digest__in=digests).delete()


CARRIED = {
    "erasures": Carried(_erased, tombstones.carried(PLAYER, _erase_again).apply),
    "bans": Carried(_banned, _ban_again),
    "revoked tokens": tombstones.carried(TOKEN, _revoke_again),
}
