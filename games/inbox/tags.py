"""What the frame of every page shows of the inbox and of notifications."""

from django import template

from games.inbox import queries as inbox
from games.inbox.actions.push import SESSION_KEY

register = template.Library()


@register.simple_tag(takes_context=True)
def inbox_count(context: template.Context) -> int:
    """A game's page leaves out that game, whose item comes and goes as it is played."""
    if not (player := context.get("player")):
        return 0
    page = context["request"].resolver_match
    return inbox.count(player.id, page.kwargs.get("game_id", "") if page else "")


@register.simple_tag(takes_context=True)
def push_state(context: template.Context) -> str:
    """Whether this browser's notifications are "on", have "lapsed" at their service, or are off."""
    player = context.get("player")
    endpoint = player and context["request"].session.get(SESSION_KEY)
    if not (player and endpoint):
        return ""
    return "on" if player.push_subscriptions.filter(endpoint=endpoint).exists() else "lapsed"
