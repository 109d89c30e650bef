"""The template tag that shows a player their ban, and the notices that they have not read."""

from typing import Any

from django import template
from django.http import HttpRequest

from games.moderation import words

register = template.Library()


@register.inclusion_tag("accounts/staff_notices.html", takes_context=True)
def staff_notices(context: template.Context) -> dict[str, Any]:
    player = context.get("player")
    if not player or context.get("outsider") or _is_live(context["request"]):
        return {}
    unread = list(player.notices.filter(read_at=None).order_by("id"))
    bans = [notice for notice in unread if notice.kind == "ban"]
    shown = [notice for notice in unread if not (player.banned and notice in bans)]
    return {
        "player": player,
        "why_banned": words.why(bans[-1]) if bans else "",
        "notices": list(dict.fromkeys(map(words.sentences, shown))),
        "up_to": shown[-1].id if shown else None,
        "here": context["request"].get_full_path(),
    }


def _is_live(request: HttpRequest) -> bool:
    """Return whether this is a game, a party or a big screen, which fill the window."""
    page = request.resolver_match.url_name if request.resolver_match else None
    return page in ("game", "party", "party-host") or "screen" in request.GET
