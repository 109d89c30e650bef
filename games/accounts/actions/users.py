"""Making an account, and changing its email address and password."""

from django.contrib.auth.models import User

from games import models
from games.access.names import open_to, store_name
from games.access.players import still_there
from games.access.users import USERNAME_PREFIX
from games.accounts.actions import mail
from games.engine.refusals import BadRequest, Unauthenticated
from games.runtime.transactions import atomic
from games.store import clubs, locks


@atomic
def sign_up(guest: models.Player, name: str, user: User, now: float) -> None:
    """Store a new user as the guest's account. The player's row, and so their games, stay."""
    player = locks.lock_actor(guest.id)
    clubs.check_no_card(player)
    if player.user_id:
        raise BadRequest("You have an account already.")
    name = open_to(player, name)
    user.username = USERNAME_PREFIX + player.id
    user.save()
    player.user = user
    store_name(player, name, now)


def set_email(user: User, email: str) -> None:
    # Cancel mail queued for the old address, since a later erasure could not find and delete it.
    if user.email != email:
        mail.cancel(user.email)
    user.email = email
    still_there(user).update(email=email)


def set_password(user: User, password: str) -> None:
    """Store only the password: saving the whole user could undo a concurrent deletion or rename."""
    user.set_password(password)
    if not still_there(user).update(password=user.password):
        raise Unauthenticated("You are no longer signed in.")
