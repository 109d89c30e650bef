"""Putting names into sentences, so that a right-to-left name cannot reorder the text."""

import regex
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language_bidi, gettext

from games.engine.shapes import SeatView
from games.runtime.language import shown_name

_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}]")


def isolated(name: str) -> str:
    """Isolate a name's text direction in plain text, as `<bdi>` does in HTML."""
    return f"\u2068{name}\u2069" if get_language_bidi() or _RIGHT_TO_LEFT.search(name) else name


def bdi(name: str) -> SafeString:
    return format_html('<bdi translate="no">{}</bdi>', name)


def filled(sentence: str, **values: object) -> SafeString:
    """Fill a translated sentence's placeholders as HTML, escaping all that is not marked safe."""
    escaped = {place: conditional_escape(str(value)) for place, value in values.items()}
    return SafeString(escape(sentence) % escaped)


def former_player() -> str:
    return gettext("Former player")


def seat_name(seat: SeatView) -> str:
    if seat["deleted"]:
        return former_player()
    return shown_name(seat["name"], seat["level"]) if seat["player"] else gettext("A club member")
