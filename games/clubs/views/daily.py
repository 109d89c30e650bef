"""The daily code's table on a club's page."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import TypedDict

from django.utils.translation import gettext, ngettext

from games.clubs.queries.daily import daily_table
from games.models import Member

FIRST_ROWS = 8


class Row(TypedDict):
    """A line of the table. Templates read a dictionary faster than an object."""

    name: str
    result: str
    streak: str
    game: str | None


def section(viewer: Member, members: Sequence[Member], today: date) -> dict[str, object]:
    """Return today's results. They link to the games only once the viewer has finished too."""
    lines = daily_table(members, today)
    finished = any(line.result and line.player.id == viewer.player_id for line in lines)
    # A full club has many rows but few different figures, so each is translated only once.
    result, streak = cache(_result), cache(_streak)
    rows = [
        Row(
            name=line.player.name,
            result=result(line.result.guesses) if line.result else "",
            streak=streak(line.streak),
            game=line.result.game if finished and line.result else None,
        )
        for line in lines
    ]
    return {"daily": {"first": rows[:FIRST_ROWS], "rest": rows[FIRST_ROWS:], "finished": finished}}


def _result(guesses: int | None) -> str:
    if guesses is None:
        return gettext("Not solved")
    return ngettext("%(count)s guess", "%(count)s guesses", guesses) % {"count": guesses}


def _streak(days: int) -> str:
    text = ngettext("%(count)s day in a row", "%(count)s days in a row", days)
    return text % {"count": days} if days > 1 else ""
