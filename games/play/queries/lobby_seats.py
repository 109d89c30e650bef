"""Finding the lobby games that wait for somebody who has gone."""

from games import models, store
from games.engine.seating import GRACE, abandoned_seats
from games.live.attendance import attendance
from games.play.queries import presence
from games.runtime.clock import as_datetime


def with_abandoned_seats(now: float) -> list[str]:
    """Return the ids of lobby games with an abandoned seat, among those with somebody present."""
    asked = models.Seat.objects.filter(last_seen__gt=as_datetime(now - GRACE)).values("game")
    connected = attendance(now).values("room")
    attended = models.Game.objects.filter(id__in=asked.union(connected), damage=None)
    # Filtering on `status = "waiting"` would make SQLite scan the status index, which is slower.
    waiting = attended.filter(lobby=True, started_at=None, ended_at=None)
    games = store.load(waiting.values_list("id", flat=True))
    seen = presence.last_seen(list(games))
    return [key for key, game in games.items() if abandoned_seats(game, seen[key], now)]
