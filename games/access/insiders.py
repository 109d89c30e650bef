"""Who is inside a private site, and who may bring others in. On a public site everybody is in."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from games.access import identity
from games.engine.refusals import Forbidden, Unauthenticated
from games.models import Player

INSIDE = ("from_before", "let_in")


def is_inside(player: Player | None) -> bool:
    if not settings.PRIVATE:
        return True
    return player is not None and not player.gone and player.admission in INSIDE


def browser_is_inside(request: HttpRequest) -> bool:
    """Return whether this browser's session may use the site."""
    if not settings.PRIVATE:
        return True
    user = auth.get_user(request)
    player = identity.player_of(request)
    # An account with no player yet must have been made by staff, so its owner is let in.
    if isinstance(user, User) and (user.is_staff or player is None):
        return True
    return is_inside(player)


def may_bring_people_in(player: Player) -> bool:
    """Return whether this account's party and club links let outsiders in."""
    allowed = player.brings_people_in and player.user_id is not None and not player.banned
    return allowed and is_inside(player)


def let_in(player: Player) -> None:
    """Admit a player to a private site, or raise if staff have put them out."""
    row = Player.objects.filter(id=player.id)
    row.filter(admission="outside").update(admission="let_in")
    player.admission = row.values_list("admission", flat=True).get()
    if settings.PRIVATE and player.admission == "put_out":
        raise put_out()


def closed() -> Unauthenticated:
    return Unauthenticated(
        "This site is private. Sign in, or open the entry link that you were given."
    )


def put_out() -> Forbidden:
    return Forbidden("Staff have put you out of this site. Only they can let you back in.")


def template_context(request: HttpRequest) -> dict[str, object]:
    """Make the pages that an outsider can reach show no player, and no links to closed pages."""
    if not hasattr(request, "session") or browser_is_inside(request):
        return {}
    player = identity.player_of(request)
    return {"outsider": True, "player": None, "put_out": player and player.admission == "put_out"}
