"""Which date it is for a visitor, which date they typed, and the id of each date's daily code."""

from datetime import date, timedelta

from django.http import HttpRequest
from django.utils.dateparse import parse_date

from games.runtime.clock import as_datetime

WESTMOST, EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_PREFIX = "daily-"


def day_of(now: float, utc_offset: timedelta = timedelta()) -> date:
    return (as_datetime(now) + utc_offset).date()


def parse_day(text: str) -> date | None:
    """Return the date that somebody typed, or None if it is malformed or not in the calendar."""
    try:
        return parse_date(text.strip())
    except ValueError:
        return None


def code_id(day: date) -> str:
    return f"{_PREFIX}{day.isoformat()}"


def day_of_code(code: str) -> date:
    return date.fromisoformat(code.removeprefix(_PREFIX))


def today_for(request: HttpRequest, now: float, if_unknown: timedelta = timedelta()) -> date:
    """Return the visitor's local date, using the minutes from UTC in the `utc_offset` cookie."""
    try:
        offset = timedelta(minutes=int(request.COOKIES["utc_offset"]))
    except (KeyError, ValueError, OverflowError):
        offset = if_unknown
    return day_of(now, min(max(offset, WESTMOST), EASTMOST))
