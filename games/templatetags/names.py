"""Players' names, as in `{% blocktranslate with name=player|name_of|bdi %}`."""

from django import template

from games.engine.shapes import SeatView
from games.models import Player
from games.runtime.language import shown_name
from games.web import names

register = template.Library()
register.filter("bdi", names.bdi)
register.filter("isolated", names.isolated)


@register.filter
def name_of(who: Player | SeatView | None) -> str:
    """Return a player's name. The names of bots and deleted players are translated."""
    if isinstance(who, dict):
        return names.seat_name(who)
    if who is None or who.erased:
        return names.former_player()
    return shown_name(who.name, who.person.bot)
