"""Checking whether a player may have a name, and storing it."""

from django.contrib.auth.models import User
from django.db import IntegrityError

from games import features, models
from games.access.users import held_by_accounts, users_named
from games.engine.names import clean_name, generate_name, is_reserved, name_key
from games.engine.refusals import BadRequest
from games.runtime.clock import as_datetime
from games.runtime.language import name_words, site_names
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic
from games.store import clubs, locks


def unused_name(language: str = "") -> str:
    """Generate a name like Amber Otter that no account has, in this or the active language."""
    words = name_words(language)
    names = [generate_name(RNG, words) for _ in range(8)]
    held = held_by_accounts(names)
    numbered = f"{names[0]} {RNG.randrange(10_000, 100_000)}"
    return next((name for name in names if name not in held), numbered)


def available_name(text: str, user_id: int | None = None) -> str:
    """Return the name in normal form. Refuse it if it is reserved or another account has it."""
    name = unreserved(text)
    if any(user.pk != user_id for user in users_named(name)):
        raise _taken()
    return name


def unreserved(text: str) -> str:
    name = clean_name(text)
    if is_reserved(name, site_names()):
        raise BadRequest("That name is kept for the site’s bots and former players.")
    return name


def _taken() -> BadRequest:
    return BadRequest("That name belongs to an account. Choose another.")


def open_to(player: models.Player | None, text: str) -> str:
    """Return the name if it is available and staff have not taken it away from this player."""
    name = available_name(text, player.user_id if player else None)
    _check_not_reset(player, name)
    return name


def _check_not_reset(player: models.Player | None, name: str) -> None:
    if player and player.past_names.filter(reset_key=name_key(name)).exists():
        raise BadRequest("Staff reset that name, so you cannot have it again. Choose another.")


def name_in_party(player: models.Player | None, text: str) -> str:
    """Validate a name for use in one party. It may match any account's name except staff's."""
    if player and clean_name(text) == player.name:
        return player.name
    name, own = unreserved(text), player.user_id if player else None
    if any(user.is_staff and user.pk != own for user in users_named(name)):
        raise _taken()
    _check_not_reset(player, name)
    return name


def name_for(player: models.Player | None, text: str) -> str:
    """Validate a name that a player asks for. They may always keep their current name."""
    if player and clean_name(text) == player.name:
        return player.name
    if player:
        clubs.check_no_card(player)
    return open_to(player, text)


@atomic
def rename(player: models.Player, text: str, now: float) -> None:
    current = locks.lock_actor(player.id)
    if (name := name_for(current, text)) != current.name:
        store_name(current, name, now)
    player.name, player.account_key = current.name, current.account_key


@atomic
def reset_name(player: models.Player, now: float, told: str = "") -> tuple[str, str]:
    """Give the player a generated name, and return the old name and the new.

    `told` is a name that they were given before a restore. They get it again if it is free.
    """
    current = locks.lock_player(player.id)
    old = current.name
    for feature in features.in_lock_order():
        feature.at_name_reset(current, now)
    new = told if told and not held_by_accounts([told]) else unused_name(current.language)
    while name_key(new) == name_key(old):
        new = unused_name(current.language)
    store_name(current, new, now)
    current.past_names.filter(name=old).update(reset_key=name_key(old), reset_to=new)
    player.name, player.account_key = current.name, current.account_key
    return old, new


def store_name(player: models.Player, name: str, now: float) -> None:
    """Rename a locked player. A unique constraint decides between accounts that ask at once."""
    if name != player.name:
        player.past_names.create(name=player.name, until=as_datetime(now))
    if player.user_id:
        # The admin shows and searches this, and passwords are checked against it.
        User.objects.filter(pk=player.user_id).update(first_name=name)
    for feature in features.in_lock_order():
        feature.at_rename(player, now)
    # The row is saved last: `store.locks` puts a change to its unique columns after other locks.
    key = name_key(name) if player.user_id else None
    if key != player.account_key:
        player.namesake = 0
    player.name, player.account_key = name, key
    try:
        player.save(update_fields=["name", "account_key", "namesake", "user"])
    except IntegrityError:
        raise _taken() from None
