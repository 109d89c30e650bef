"""The session of a browser that has signed in with a club's card, and may be shared."""

from django.http import HttpRequest

from games.models import Member, Player

UNUSED_FOR = 60 * 60
_CARD = "card"
# This session key holds when a shared browser was last used, or None on a member's own device.
_USED_AT = "card_used_at"
# The time of last use is saved at most this often, in seconds, to spare a write on each request.
_NOTED_EVERY = 60


def begin(request: HttpRequest, member: Member, own_device: bool, now: float) -> None:
    request.session[_CARD] = member.card_digest
    request.session[_USED_AT] = None if own_device else now


def goes_on(request: HttpRequest, player: Player, now: float) -> bool:
    """Return whether the session is still this card member's, and note that it is being used."""
    card, used_at = request.session.get(_CARD), request.session.get(_USED_AT)
    if not card or (used_at is not None and now - used_at >= UNUSED_FOR):
        return False
    if not Member.objects.filter(player=player, card_digest=card).exists():
        return False
    if used_at is not None and abs(now - used_at) >= _NOTED_EVERY and _is_by_a_person(request):
        request.session[_USED_AT] = now
    return True


def _is_by_a_person(request: HttpRequest) -> bool:
    """Return False for an API read, which an unattended page can make by itself."""
    return request.method != "GET" or not request.path.startswith("/api/")
