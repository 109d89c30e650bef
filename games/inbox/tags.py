"""Template tags for the inbox count and the state of notifications, which every page uses."""

from django import template

from games.inbox import queries as inbox
from games.inbox.actions.push import SESSION_KEY

register = template.Library()


@register.simple_tag(takes_context=True)
def inbox_count(context: template.Context) -> int:
    """Return the number of inbox items, leaving out the game whose page this is."""
    if not (player := context.get("player")):
        return 0
    # The home page has read the whole inbox already.
    if shown := context.get("inbox"):
        return int(shown["count"])
    page = context["request"].resolver_match
    return inbox.count(player.id, page.kwargs.get("game_id", "") if page else "")


@register.simple_tag(takes_context=True)
def push_state(context: template.Context) -> str:
    """Return "on", "lapsed" (the subscription has gone) or "" for this browser's notifications."""
    player = context.get("player")
    endpoint = player and context["request"].session.get(SESSION_KEY)
    if not (player and endpoint):
        return ""
    return "on" if player.push_subscriptions.filter(endpoint=endpoint).exists() else "lapsed"
