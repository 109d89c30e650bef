"""Times shown in UTC, which a script then converts to the reader's time zone."""

from datetime import datetime

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.runtime.clock import as_datetime

register = template.Library()


@register.filter
def own_date(moment: datetime | float) -> SafeString:
    return _time(moment, "date", "DATE_FORMAT")


@register.filter
def own_time(moment: datetime | float) -> SafeString:
    return _time(moment, "time", "DATETIME_FORMAT")


def _time(moment: datetime | float, style: str, form: str) -> SafeString:
    at = moment if isinstance(moment, datetime) else as_datetime(moment)
    shown = gettext("%(time)s UTC") % {"time": date_format(at, form)}
    stamp = at.isoformat(timespec="seconds")
    return format_html('<time datetime="{}" data-style="{}">{}</time>', stamp, style, shown)
