"""Erasing a player. This cannot be undone.

The player's row and seats stay, under the name of a former player, so that rivals' games stay
whole. Each feature says what happens to its own rows, in its `feature.py`.
"""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType

from games import features, models
from games.access.sign_outs import recheck_sockets
from games.access.users import USERNAME_PREFIX
from games.accounts.actions import mail
from games.engine.names import ERASED_NAME
from games.engine.refusals import Forbidden
from games.runtime.transactions import atomic
from games.store import locks


@atomic
def erase(asking: models.Player, now: float) -> None:
    """Remove everything that identifies a player and the guests who were merged into them."""
    player = locks.lock_player(asking.id)
    identities = [player, *player.former_guests.all()]
    locks.lock_all_of(identities, now)
    if player.user and player.user.is_staff:
        raise Forbidden("A staff account cannot be deleted here. Give up its staff status first.")
    for identity in identities:
        _forget(identity, now)
        recheck_sockets(identity.id, now)
    models.Player.objects.filter(id__in=[identity.id for identity in identities]).update(
        name=ERASED_NAME, account_key=None, browser=None, user=None, merged_into=None, erased=True
    )
    if player.user:
        _remove(player.user)
    # The caller keeps a banned player's browser banned, and its copy of `banned` may be stale.
    asking.banned = player.banned


def _forget(player: models.Player, now: float) -> None:
    for feature in features.in_lock_order():
        feature.at_erasure(player, now)
    for rows in features.player_rows():
        if rows.at_erasure == "delete":
            rows.of(player).delete()
    _clear_from_log(player)


def _clear_from_log(subject: models.Player | User) -> None:
    kind = ContentType.objects.get_for_model(subject)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
    entries.update(object_repr=ERASED_NAME)


def _remove(user: User) -> None:
    """Delete the user, or blank one who has admin log entries. Both end all their sessions."""
    _clear_from_log(user)
    mail.cancel(user.email)
    if LogEntry.objects.filter(user=user).exists():
        # Deleting former staff would also delete the log of what they did.
        blank = User(pk=user.pk, username=f"{USERNAME_PREFIX}{user.pk}", is_active=False)
        blank.set_unusable_password()
        blank.save()
    else:
        user.delete()
