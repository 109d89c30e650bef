"""Making guests, naming players and issuing their tokens."""

import secrets
from contextlib import suppress
from datetime import datetime

from django.contrib.auth.models import User
from django.db import IntegrityError, OperationalError
from django.db.models import Q
from django.utils.translation import get_language

from games import models
from games.actions import attendance, locks
from games.actions.announcing import touch, touch_parties
from games.actions.changes import RNG
from games.engine.names import clean_name, generate_name, is_reserved, name_key
from games.engine.refusals import BadRequest
from games.queries.accounts import held_by_accounts, users_named
from games.queries.credentials import digest_of
from games.runtime.clock import as_datetime
from games.runtime.language import name_words, site_names
from games.runtime.transactions import atomic

MOST_TOKENS = 20
# Seconds for which a browser's first requests find the guest that one of them made.
FIRST_REQUESTS_WITHIN = 60


def create_guest(now: float, name: str | None = None) -> models.Player:
    name = unused_name() if name is None else available_name(name)
    return models.Player.objects.create(
        name=name, language=get_language(), created_at=as_datetime(now)
    )


def guest_for(browser: str, now: float) -> models.Player:
    """One guest for all the first requests of a browser. If they collide, the database picks."""
    player = newcomer(browser, now)
    if player and not player.user_id and not player.gone:
        return player
    earlier = Q(id=player.id) if player else Q(created_at__lte=_first_requests_since(now))
    models.Player.objects.filter(earlier, browser=browser).update(browser=None)
    fresh = {"name": unused_name(), "language": get_language(), "created_at": as_datetime(now)}
    return models.Player.objects.get_or_create(browser=browser, defaults=fresh)[0]


def newcomer(browser: str, now: float) -> models.Player | None:
    """The player that this browser has only just become."""
    recent = models.Player.objects.filter(created_at__gt=_first_requests_since(now))
    return recent.filter(browser=browser).first()


def _first_requests_since(now: float) -> datetime:
    return as_datetime(now - FIRST_REQUESTS_WITHIN)


def note_language(player: models.Player) -> None:
    """Keep the active language as the player's. A full disk must not fail their request."""
    if player.language != get_language():
        with suppress(OperationalError):
            models.Player.objects.filter(id=player.id).update(language=get_language())


def unused_name(language: str = "") -> str:
    """A name like Amber Otter that no account holds, in this language or else the active one."""
    words = name_words(language)
    names = [generate_name(RNG, words) for _ in range(8)]
    held = held_by_accounts(names)
    numbered = f"{names[0]} {RNG.randrange(10_000, 100_000)}"
    return next((name for name in names if name not in held), numbered)


def available_name(text: str, user_id: int | None = None) -> str:
    """The name in its normal form, unless it is the site's or that of an account but this one."""
    name = _unreserved(text)
    if any(user.pk != user_id for user in users_named(name)):
        raise _taken()
    return name


def _unreserved(text: str) -> str:
    name = clean_name(text)
    if is_reserved(name, site_names()):
        raise BadRequest("That name is kept for the site’s bots and former players.")
    return name


def _taken() -> BadRequest:
    return BadRequest("That name belongs to an account. Choose another.")


def open_to(player: models.Player | None, text: str) -> str:
    """As `available_name`, and never a name that staff took from this player."""
    name = available_name(text, player.user_id if player else None)
    _check_not_reset(player, name)
    return name


def _check_not_reset(player: models.Player | None, name: str) -> None:
    if player and player.past_names.filter(reset_key=name_key(name)).exists():
        raise BadRequest("Staff reset that name, so you cannot have it again. Choose another.")


def name_in_party(player: models.Player | None, text: str) -> str:
    """A name that holds in one party only, so it may be that of any account but staff's."""
    if player and clean_name(text) == player.name:
        return player.name
    name, own = _unreserved(text), player.user_id if player else None
    if any(user.is_staff and user.pk != own for user in users_named(name)):
        raise _taken()
    _check_not_reset(player, name)
    return name


def name_for(player: models.Player | None, text: str) -> str:
    """As `open_to`, but a player may always keep the name that they have."""
    if player and clean_name(text) == player.name:
        return player.name
    return open_to(player, text)


@atomic
def rename(player: models.Player, text: str, now: float) -> None:
    current = locks.lock_actor(player.id)
    if (name := name_for(current, text)) != current.name:
        store_name(current, name, now)
    player.name, player.account_key = current.name, current.account_key


@atomic
def reset_name(player: models.Player, now: float) -> tuple[str, str]:
    """Give the player a generated name. Returns the old name and the new."""
    current = locks.lock_player(player.id)
    old = current.name
    while name_key(new := unused_name(current.language)) == name_key(old):
        pass
    store_name(current, new, now)
    current.past_names.filter(name=old).update(reset_key=name_key(old), reset_to=new)
    player.name, player.account_key = current.name, current.account_key
    return old, new


def store_name(player: models.Player, name: str, now: float) -> None:
    """Name a locked player. Of two accounts that ask at once, the database lets one have it."""
    if name != player.name:
        player.past_names.create(name=player.name, until=as_datetime(now))
    if player.user_id:
        # The admin shows and searches this, and passwords are checked against it.
        User.objects.filter(pk=player.user_id).update(first_name=name)
    touch_parties(Q(entrants__player=player, ended_at=None))
    # An open challenge's page shows the name, and hears only of games whose version moves.
    tries = player.attempts.filter(shared__kind="challenge", shared__closes_at__gt=as_datetime(now))
    touch([*unfinished_games(player), *tries.values_list("game", flat=True)])
    # This comes last in the order of locks, because it changes the player's unique columns.
    key = name_key(name) if player.user_id else None
    if key != player.account_key:
        player.namesake = 0
    player.name, player.account_key = name, key
    try:
        player.save(update_fields=["name", "account_key", "namesake", "user"])
    except IntegrityError:
        raise _taken() from None


def invitations(player: models.Player) -> list[str]:
    """The waiting games that keep a seat for the player."""
    return list(player.inbox.filter(kind="offer").values_list("game", flat=True))


def unfinished_games(player: models.Player) -> list[str]:
    seats = player.seats.filter(game__status__in=("waiting", "playing"))
    return list(seats.values_list("game", flat=True))


@atomic
def issue_token(player: models.Player, now: float, label: str = "") -> str:
    """A new token. This is the only time that it can be read."""
    locks.lock_actor(player.id)
    if player.tokens.count() >= MOST_TOKENS:
        raise BadRequest("You can have %(most)s tokens. Revoke one first.", most=MOST_TOKENS)
    token = f"mm_{secrets.token_urlsafe(32)}"
    player.tokens.create(digest=digest_of(token), label=label, created_at=as_datetime(now))
    return token


@atomic
def revoke_token(player: models.Player, token_id: int, now: float) -> None:
    player.tokens.filter(id=token_id).delete()
    attendance.dismiss(player.id, now)
