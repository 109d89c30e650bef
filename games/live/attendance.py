"""The table of who is connected to which room, which all processes share."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import QuerySet, Sum

from games import models
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic

# Rows are kept this many seconds, to show when the players of a dead process were last there.
KEPT_FOR = 120

# Processes renew their rows every few seconds; older ones belong to a process that has died.
RENEW_EVERY = 5
FRESH_FOR = 15
# SITE is the `room` of visitors with no seat. POLLING is the `process` of players on HTTP.
SITE, POLLING = "site", "polling"


class Headcount(NamedTuple):
    players: frozenset[str] = frozenset()
    watchers: int = 0

    def plus(self, other: "Headcount") -> "Headcount":
        return Headcount(self.players | other.players, self.watchers + other.watchers)


def record(process: str, rooms: Mapping[str, Headcount], now: float) -> None:
    """Replace this process's rows for these rooms. Call it inside a transaction."""
    models.Attendance.objects.filter(process=process, room__in=list(rooms)).delete()
    at = as_datetime(now)
    models.Attendance.objects.bulk_create(
        models.Attendance(process=process, room=room, player=player, people=people, at=at)
        for room, (players, watchers) in rooms.items()
        for player, people in {**dict.fromkeys(players, 1), "": watchers}.items()
        if people
    )


@atomic
def renew(process: str, now: float) -> int:
    """Mark this process's rows as current, delete expired rows, and return how many it has."""
    rows = models.Attendance.objects.filter(process=process).update(at=as_datetime(now))
    models.Attendance.objects.filter(at__lt=as_datetime(now - KEPT_FOR)).delete()
    models.SignOut.objects.filter(at__lt=as_datetime(now - KEPT_FOR)).delete()
    return rows


def forget_all() -> None:
    """Delete every row. A process that starts alone knows that nobody is connected."""
    models.Attendance.objects.all().delete()


def attendance(now: float) -> QuerySet[models.Attendance]:
    return models.Attendance.objects.filter(at__gt=as_datetime(now - FRESH_FOR))


def headcounts(rooms: Collection[str], now: float, but: str = "") -> dict[str, Headcount]:
    """Return who is in each room, leaving out the process named `but`."""
    counts: dict[str, Headcount] = defaultdict(Headcount)
    rows = attendance(now).filter(room__in=rooms).exclude(process=but)
    for room, player, people in rows.values_list("room", "player", "people"):
        more = Headcount(players=frozenset([player])) if player else Headcount(watchers=people)
        counts[room] = counts[room].plus(more)
    return counts


def online(now: float) -> int:
    """Count the people online. A person with several tabs counts once."""
    others = attendance(now).filter(room=SITE).aggregate(total=Sum("people", default=0))["total"]
    return int(others) + attendance(now).exclude(player="").values("player").distinct().count()
