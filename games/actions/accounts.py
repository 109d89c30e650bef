"""Making accounts, and erasing a player."""

from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet

from games import models
from games.actions import attendance, cases, locks, mail, party_players, players, puzzles
from games.actions.announcing import touch
from games.actions.play import remove_player
from games.engine.names import ERASED_NAME
from games.engine.refusals import BadRequest, Forbidden, Unauthenticated
from games.queries.accounts import USERNAME_PREFIX
from games.runtime.transactions import atomic


@atomic
def sign_up(guest: models.Player, name: str, user: User, now: float) -> None:
    """Store a new user as the guest's account. The player stays the same, so their games do."""
    player = locks.lock_actor(guest.id)
    if player.user_id:
        raise BadRequest("You have an account already.")
    name = players.open_to(player, name)
    user.username = USERNAME_PREFIX + player.id
    user.save()
    player.user = user
    players.store_name(player, name, now)


@atomic
def player_for(user: User, now: float) -> models.Player:
    """The user's player. Staff have none at first, and get their username if it is free."""
    if not _still_there(user).select_for_update(no_key=True):
        raise Unauthenticated("You are no longer signed in.")
    if player := models.Player.objects.filter(user=user).first():
        return player
    player = players.create_guest(now)
    player.user = user
    # An email address serves many staff as a username, and must not become public.
    with suppress(BadRequest):
        player.name = players.available_name(user.username.partition("@")[0], user.pk)
    players.store_name(player, player.name, now)
    return player


def set_email(user: User, email: str) -> None:
    user.email = email
    _still_there(user).update(email=email)


def set_password(user: User, password: str) -> None:
    """Hashing is slow, and saving the whole user after it would undo a deletion or a rename."""
    user.set_password(password)
    if not _still_there(user).update(password=user.password):
        raise Unauthenticated("You are no longer signed in.")


def _still_there(user: User) -> QuerySet[User]:
    """The user's row, unless the account has been deleted since it was read.

    Deleting former staff leaves a blank row, which has another username.
    """
    return User.objects.filter(pk=user.pk, username=user.username)


@atomic
def erase(asking: models.Player, now: float) -> None:
    """Remove all that tells who a player was. Their seats stay, so rivals' games stay whole."""
    player = locks.lock_player(asking.id)
    identities = [player, *player.former_guests.all()]
    locks.lock_all_of(identities, now)
    if player.user and player.user.is_staff:
        raise Forbidden("A staff account cannot be deleted here. Give up its staff status first.")
    for identity in identities:
        party_players.remove(identity, "resigned", now)
        party_players.forget(identity)
        ids = players.unfinished_games(identity) + players.invitations(identity)
        remove_player(identity, ids, "resigned", now)
        _forget(identity)
        attendance.dismiss(identity.id, now)
    models.Player.objects.filter(id__in=[identity.id for identity in identities]).update(
        name=ERASED_NAME, account_key=None, browser=None, user=None, merged_into=None, erased=True
    )
    if player.user:
        _remove(player.user)
    # A ban outlasts the deletion, even one that came after the caller read the player.
    asking.banned = player.banned


def _forget(player: models.Player) -> None:
    cases.forget(player)
    puzzles.forget(player)
    player.past_names.all().delete()
    player.tokens.all().delete()
    player.device_links.all().delete()
    player.inbox.all().delete()
    player.unanswered_offers.all().delete()
    player.ignored_offers.all().delete()
    player.push_subscriptions.all().delete()
    player.ratings.all().delete()
    player.rating_changes.all().delete()
    _clear_from_log(player)
    # Rooms hold on to a game, ended or not, until its version moves.
    touch(player.seats.values("game"))


def _clear_from_log(subject: models.Player | User) -> None:
    kind = ContentType.objects.get_for_model(subject)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
    entries.update(object_repr=ERASED_NAME)


def _remove(user: User) -> None:
    """Either way, every session of the user stops working."""
    _clear_from_log(user)
    mail.cancel(user.email)
    if LogEntry.objects.filter(user=user).exists():
        # Deleting former staff would take the record of what they did along.
        blank = User(pk=user.pk, username=f"{USERNAME_PREFIX}{user.pk}", is_active=False)
        blank.set_unusable_password()
        blank.save()
    else:
        user.delete()
