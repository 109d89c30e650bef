"""Refusals in the reader's language."""

from django.utils.translation import gettext, ngettext

from games.engine.refusals import Refusal, Word


def translated(refusal: Refusal) -> str:
    """The message in the language that is active."""
    values = {
        name: gettext(value) if isinstance(value, Word) else value
        for name, value in refusal.values.items()
    }
    if isinstance(count := values.get("count"), int) and refusal.plural:
        return ngettext(refusal.template, refusal.plural, count) % values
    return gettext(refusal.template) % values if values else gettext(refusal.template)
