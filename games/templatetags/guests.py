"""The guest of a shared browser, as in `{% with name=player|known_as %}`."""

from django import template

from games.models import Player
from games.queries import guests

register = template.Library()


@register.filter
def known_as(guest: Player | None) -> str:
    return guests.known_as(guest).name if guest else ""
