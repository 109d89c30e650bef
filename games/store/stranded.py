"""Players whose process has fallen silent while other processes go on serving.

The process may have been killed, or cut off from the database. Either way its players cannot move,
and the site's heartbeat shows no gap, so their games are given the lost time one by one.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Now

from games import models
from games.engine import Game
from games.engine.downtime import give_back
from games.runtime.clock import as_datetime
from games.store.downtime import GAP

# `Attendance` rows with this as their `process` hold each process's latest heartbeat.
BEATS = "beats"
# A game waits at most this many seconds for a stranded player's page to reach another process.
LONGEST_WAIT = 60


def beat(process: str) -> None:
    """Record that a process is serving. The time is the database's, as hosts' clocks may differ."""
    row = {"process": BEATS, "room": process}
    if not models.Attendance.objects.filter(**row).update(at=Now()):
        models.Attendance.objects.create(**row, people=0, at=Now())


def rooms() -> list[str]:
    """Return the ids of the rooms that have a stranded player."""
    return list(_stranded().values_list("room", flat=True).distinct())


def give_time_back(game: Game, now: float) -> Game:
    """Move a locked game's deadline by the time for which it has waited for a stranded player.

    Such a player is marked as seen now, so that no time is given twice and no rival can claim.
    A party's boards are left alone, because they all share one deadline.
    """
    if not settings.REDIS_URL or game.status != "playing" or game.party:
        return game
    lost = _seconds_lost(game.id, [game.seats[seat].person.id for seat in game.awaited], now)
    if not lost:
        return game
    models.Seat.objects.filter(game=game.id, player__in=lost).update(last_seen=as_datetime(now))
    if game.rounds[-1].deadline is None:
        return game
    return give_back(replace(game, downtime=game.downtime - max(lost.values())), game.downtime)


def _seconds_lost(game_id: str, players: Collection[str], now: float) -> dict[str, float]:
    """Return the seconds that each stranded player has lost and has not yet been given."""
    rows = _stranded().filter(room=game_id, player__in=players)
    fine_until: dict[str, list[float]] = defaultdict(list)
    for player, process, renewed in rows.values_list("player", "process", "at"):
        beats = models.Attendance.objects.filter(process=BEATS, room=process)
        for at, database_now in beats.values_list("at", Now()):
            fine_until[player] += [now - (database_now - at).total_seconds(), renewed.timestamp()]
    if not fine_until:
        return {}
    seats = models.Seat.objects.filter(game=game_id, player__in=fine_until).exclude(last_seen=None)
    for player, seen in seats.values_list("player", "last_seen"):
        fine_until[player].append(seen.timestamp() if seen else 0)
    # An outage of the whole site has been given back already.
    up_since = [row.up_since.timestamp() for row in models.Heartbeat.objects.all()]
    lost = {player: now - max(times + up_since) for player, times in fine_until.items()}
    return {player: seconds for player, seconds in lost.items() if seconds > 0}


def _stranded() -> QuerySet[models.Attendance]:
    """Return the rows of players who were on a silent process, and have not reached another."""
    rows = models.Attendance.objects
    beats = rows.filter(process=BEATS)
    silent = beats.filter(at__lt=Now() - timedelta(seconds=GAP))
    lately = silent.filter(at__gt=Now() - timedelta(seconds=LONGEST_WAIT))
    serving = beats.filter(at__gte=Now() - timedelta(seconds=GAP))
    elsewhere = rows.filter(
        room=OuterRef("room"), player=OuterRef("player"), process__in=serving.values("room")
    )
    return rows.filter(~Exists(elsewhere), process__in=lately.values("room")).exclude(player="")
