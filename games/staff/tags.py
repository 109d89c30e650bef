"""Links, times and odds as the admin writes them."""

import re
from datetime import datetime
from math import floor, log10

from django import template
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from games.access.users import USERNAME_PREFIX
from games.engine.codes import LETTERS
from games.runtime.clock import as_datetime

register = template.Library()

_DEPARTURES = {
    "resigned": "Resigned",
    "claimed": "Stayed away",
    "idle": "Left it idle",
    "banned": "Banned",
}
_PRIVATE = re.compile(rf"\b[{LETTERS}]{{2,8}}\b|[^\s'\"<>]+@[^\s'\"<>]+")
_UNITS = [("d", 24 * 60 * 60), ("h", 60 * 60), ("min", 60), ("s", 1)]


@register.filter
def admin_url(subject: Model) -> str:
    return reverse(f"admin:games_{subject._meta.model_name}_change", args=[subject.pk])


@register.filter
def admin_link(subject: Model | None) -> SafeString:
    if subject is None:
        return SafeString("–")
    return format_html('<a href="{}"><bdi>{}</bdi></a>', admin_url(subject), subject)


@register.filter
def game_link(game_id: str | None) -> SafeString:
    """Link to a game using only its id, since the game's row may be damaged."""
    if game_id is None:
        return SafeString("–")
    url = reverse("admin:games_game_change", args=[game_id])
    return format_html('<a href="{}"><code>{}</code></a>', url, game_id)


@register.filter
def signer(signature: str) -> str:
    """Shorten a log entry's signature to the name, if its username is only a player's id."""
    username, _, name = signature.partition(" (")
    return name.removesuffix(")") if name and username.startswith(USERNAME_PREFIX) else signature


@register.filter
def moment(at: datetime | float | None, form: str = "%d %b %Y, %H:%M") -> str:
    """Format a datetime or Unix seconds in UTC."""
    if at is None:
        return "–"
    return (at if isinstance(at, datetime) else as_datetime(at)).strftime(form)


@register.filter
def duration(seconds: float) -> str:
    """Format seconds in at most two units: "4.2 s", "3 min 5 s", "1 d 2 h"."""
    if round(seconds, 1) < 10:
        return f"{seconds:.1f} s"
    whole = round(seconds)
    place = next(n for n, (_, size) in enumerate(_UNITS) if whole >= size)
    parts = []
    for unit, size in _UNITS[place : place + 2]:
        number, whole = divmod(whole, size)
        parts += [f"{number} {unit}"] if number else []
    return " ".join(parts)


@register.filter
def redacted(error: str) -> str:
    """Shorten an error, and hide any code or email address in it from staff."""
    return Truncator(_PRIVATE.sub("…", error[:2000])).chars(300)


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ").capitalize()


@register.filter
def departure(cause: str | None) -> str:
    return _DEPARTURES[cause] if cause else "–"


@register.filter
def odds(times: float) -> str:
    """Format odds rounded down to one significant figure, since they are only a bound."""
    power = 10 ** floor(log10(times))
    return f"{int(min(times // power * power, 10**12)):,}"


@register.simple_tag(takes_context=True)
def section(context: template.Context, label: str, view: str, waiting: int = 0) -> SafeString:
    """Render a link for the admin's header, with a badge for the number of waiting items."""
    url, path = reverse(view), context["request"].path
    here = path == url if view == "admin:index" else path.startswith(url)
    badge = format_html(' <span class="badge">{}</span>', waiting) if waiting else ""
    current = "page" if here else "false"
    return format_html('<a href="{}" aria-current="{}">{}{}</a>', url, current, label, badge)
