"""The view that marks a player's notices from staff as read."""

from django.http import HttpRequest, HttpResponseRedirect
from django.views.decorators.http import require_POST

from games.access.identity import player_of
from games.moderation.actions import notices
from games.runtime import clock
from games.web.addresses import way_back


@require_POST
def read_notices(request: HttpRequest, up_to: int) -> HttpResponseRedirect:
    if player := player_of(request):
        notices.mark_read(player, up_to, clock.now())
    return HttpResponseRedirect(way_back(request) or "/", status=303)
