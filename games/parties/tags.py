"""The `known_as` filter, which gives the name that a shared browser's guest last used."""

from django import template

from games.models import Player
from games.parties import queries

register = template.Library()


@register.filter
def known_as(guest: Player | None) -> str:
    return queries.known_as(guest).name if guest else ""
