"""Finding the account that has a name."""

from django.contrib.auth.models import User

from games import models
from games.engine.names import name_key, normal_form

# Django's usernames cannot hold every name, so an account's is this prefix and its player's id.
USERNAME_PREFIX = "player+"


def users_named(name: str) -> list[User]:
    """Return the account with this name, followed by any staff who have it as a username."""
    key = name_key(name)
    staff = User.objects.exclude(username__startswith=USERNAME_PREFIX)
    ids = [pk for pk, username in staff.values_list("pk", "username") if name_key(username) == key]
    accounts = User.objects.filter(player__account_key=key).select_related("player")
    # Two old accounts may share a key, and even a password. The one spelt as typed comes first.
    typed = normal_form(name).casefold()
    closest = sorted(accounts, key=lambda user: (user.player.name.casefold() != typed, user.pk))
    found = [*closest, *User.objects.filter(pk__in=ids)]
    return list(dict.fromkeys(found))


def users_signing_in_as(name: str) -> list[User]:
    """Return the users with this name, and those who had it until staff reset it."""
    key = name_key(name)
    renamed = User.objects.filter(player__past_names__reset_key=key) if key else ()
    return list(dict.fromkeys([*users_named(name), *renamed]))


def name_of(user: User) -> str:
    """Return the user's player name, or the username of staff who have never played."""
    player = models.Player.objects.filter(user=user).first()
    return player.name if player else user.username


def name_was_reset(player: models.Player) -> bool:
    """Return whether the player still has a name that staff gave them."""
    return player.past_names.filter(reset_to=player.name).exists()


def held_by_accounts(names: list[str]) -> set[str]:
    keys = {name_key(name): name for name in names}
    held = models.Player.objects.filter(account_key__in=keys)
    return {keys[key] for key in held.values_list("account_key", flat=True) if key}
