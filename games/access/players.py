"""Making the player for a new browser, a new program or a member of staff."""

from contextlib import suppress
from datetime import datetime

from django.conf import settings
from django.contrib.auth.models import User
from django.db import OperationalError
from django.db.models import Q, QuerySet
from django.utils.translation import get_language

from games import models
from games.access.names import available_name, store_name, unused_name
from games.engine.refusals import BadRequest, Unauthenticated
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic

# For this many seconds, requests from a browser with no session yet share one new guest.
FIRST_REQUESTS_WITHIN = 60


def create_guest(now: float, name: str | None = None) -> models.Player:
    name = unused_name() if name is None else available_name(name)
    return models.Player.objects.create(name=name, **first_fields(now))


def first_fields(now: float) -> dict[str, object]:
    """Return the fields that every new player starts with."""
    # On a private site, a new player stays outside until an entry route admits them.
    admission = "outside" if settings.PRIVATE else "from_before"
    return {"language": get_language(), "created_at": as_datetime(now), "admission": admission}


def guest_for(browser: str, now: float) -> models.Player:
    """Return the browser's new guest, creating only one even if its first requests collide."""
    player = newcomer(browser, now)
    if player and not player.user_id and not player.gone:
        return player
    earlier = Q(id=player.id) if player else Q(created_at__lte=_first_requests_since(now))
    models.Player.objects.filter(earlier, browser=browser).update(browser=None)
    fresh = {"name": unused_name(), **first_fields(now)}
    return models.Player.objects.get_or_create(browser=browser, defaults=fresh)[0]


def newcomer(browser: str, now: float) -> models.Player | None:
    """Return the player created for this browser in the last minute, if there is one."""
    recent = models.Player.objects.filter(created_at__gt=_first_requests_since(now))
    return recent.filter(browser=browser).first()


def _first_requests_since(now: float) -> datetime:
    return as_datetime(now - FIRST_REQUESTS_WITHIN)


def note_language(player: models.Player) -> None:
    """Store the active language as the player's. A full disk must not fail their request."""
    if player.language != get_language():
        with suppress(OperationalError):
            models.Player.objects.filter(id=player.id).update(language=get_language())


@atomic
def player_for(user: User, now: float) -> models.Player:
    """Return the user's player. Staff get one on first use, named by their username if free."""
    if not still_there(user).select_for_update(no_key=True):
        raise Unauthenticated("You are no longer signed in.")
    if player := models.Player.objects.filter(user=user).first():
        return player
    player = create_guest(now)
    player.user = user
    # Staff made this account, and so have let its owner in.
    models.Player.objects.filter(id=player.id, admission="outside").update(admission="let_in")
    player.refresh_from_db(fields=["admission"])
    # An email address serves many staff as a username, and must not become public.
    with suppress(BadRequest):
        player.name = available_name(user.username.partition("@")[0], user.pk)
    store_name(player, player.name, now)
    return player


def still_there(user: User) -> QuerySet[User]:
    """Return a query for the user's row, which is empty if the account has since been deleted.

    Deleting former staff leaves a blank row, which has another username.
    """
    return User.objects.filter(pk=user.pk, username=user.username)
