"""Pegs and feedback keys for server-rendered pages, in the markup that the scripts use."""

from collections.abc import Mapping

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from games.engine.codes import DIGITS, LETTERS, Rules
from games.web.labels import rules_of
from games.web.phrases import COLOUR_NAMES

register = template.Library()

_PICTURE = '<span class="{}" role="img" aria-label="{}">{}</span>'
_DIGIT_OF = dict(zip(LETTERS, DIGITS, strict=True))


@register.filter
def uses_digits(board: Rules | Mapping[str, object]) -> bool:
    return rules_of(board).uses_digits


@register.simple_tag
def pegs(code: str, digits: bool = False, earned: Mapping[int, str] | None = None) -> SafeString:
    """Render a code, as in `{% pegs "ROGY" %}`, or `{% pegs "????" %}` for a hidden one.

    `earned` maps a peg's place, counted from 1, to the exact or misplaced key that it earned.
    """
    if "?" in code:
        label = gettext("hidden code")
    else:
        label = ", ".join(_DIGIT_OF[c] if digits else gettext(COLOUR_NAMES[c]) for c in code)
    each = (_peg(letter, digits, (earned or {}).get(n)) for n, letter in enumerate(code, 1))
    drawn = format_html_join("", "{}", ((peg,) for peg in each))
    return format_html(_PICTURE, "code", label, drawn)


def _peg(letter: str, digits: bool, earned: str | None) -> SafeString:
    if letter == "?":
        return SafeString('<span class="peg unknown">?</span>')
    key = format_html('<span class="key earned {}"></span>', earned) if earned else ""
    if digits:
        digit = _DIGIT_OF[letter]
        return format_html('<span class="peg digit" translate="no">{}{}</span>', digit, key)
    return format_html(
        '<span class="peg" data-colour="{0}" translate="no">{0}{1}</span>', letter, key
    )


@register.simple_tag
def keys(exact: int | None, misplaced: int | None) -> SafeString:
    """Render a row's feedback, as in `{% keys 1 2 %}`. Hidden feedback is an empty holder."""
    if exact is None or misplaced is None:
        return SafeString('<span class="keys vacant"></span>')
    counts = {"exact": exact, "misplaced": misplaced, "none": 0 if exact + misplaced else 1}
    lines = format_html_join(
        "",
        '<span class="key-line">{}</span>',
        (
            (format_html_join("", '<span class="key {}"></span>', [(kind,)] * count),)
            for kind, count in counts.items()
            if count
        ),
    )
    label = gettext("%(exact)s exact, %(misplaced)s misplaced") % counts
    return format_html(_PICTURE, "keys", label, lines)


@register.simple_tag
def legend() -> SafeString:
    return format_html(
        '<span class="legend"><span class="key exact"></span>{}'
        '<span class="key misplaced"></span>{}</span>',
        pgettext("a key", "exact"),
        pgettext("a key", "misplaced"),
    )
