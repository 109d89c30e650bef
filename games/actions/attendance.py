"""Recording who is there. None of this changes a game's version."""

from collections.abc import Mapping
from contextlib import suppress

from django.db import OperationalError

from games import models
from games.engine import Game
from games.queries.presence import POLLING, RENEW_EVERY, Headcount
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store.writes import Writes

# Long enough to tell when the players of a process that died were last there.
KEPT_FOR = 120


def note_request(game: Game, player: str | None, now: float) -> None:
    alone = game.mode.solo and game.party is None
    if game.ended or alone or game.seat_of(player) is None:
        return
    seat = models.Seat.objects.filter(game=game.id, player=player)
    # Looking first spares most requests a write, and a full disk must not fail a stored guess.
    with suppress(OperationalError):
        if not seat.filter(last_seen__gt=as_datetime(now - 1), hung_up=False).exists():
            seat.update(last_seen=as_datetime(now), hung_up=False)


def note_polling(game: Game, player: str, now: float) -> None:
    """A seated player with no socket is there, as if they had one."""
    who = {"process": POLLING, "room": game.id, "player": player}
    rows, at = models.Attendance.objects.filter(**who), as_datetime(now)
    lately = rows.filter(at__gt=as_datetime(now - RENEW_EVERY))
    if game.seat_of(player) is not None and not lately.exists() and not rows.update(at=at):
        models.Attendance.objects.create(**who, people=1, at=at)


@atomic
def record(
    process: str, rooms: Mapping[str, Headcount], gone: Mapping[tuple[str, str], float], now: float
) -> None:
    """Store who this process has in these rooms, and when each who hung up was last heard."""
    models.Attendance.objects.filter(process=process, room__in=list(rooms)).delete()
    writes = Writes()
    for room, (players, watchers) in rooms.items():
        for player, people in {**dict.fromkeys(players, 1), "": watchers}.items():
            if people:
                row = {"process": process, "room": room, "player": player}
                writes.put(models.Attendance, row, None, {"people": people, "at": now})
    for (game_id, player), heard in sorted(gone.items()):
        seat = {"game_id": game_id, "player_id": player}
        # A player whose socket fell silent may have gone on by HTTP.
        later = models.Seat.objects.filter(**seat, last_seen__gt=as_datetime(heard))
        if heard > now - RENEW_EVERY or not later.exists():
            writes.update(models.Seat, seat, {"last_seen": heard, "hung_up": True})
    writes.run()


@atomic
def renew(process: str, now: float) -> int:
    """Returns how many rows the process still has."""
    rows = models.Attendance.objects.filter(process=process).update(at=as_datetime(now))
    models.Attendance.objects.filter(at__lt=as_datetime(now - KEPT_FOR)).delete()
    models.Dismissal.objects.filter(at__lt=as_datetime(now - KEPT_FOR)).delete()
    return rows


def forget_all() -> None:
    """A process that starts alone knows that nobody is connected."""
    models.Attendance.objects.all().delete()


def dismiss(player: str, now: float) -> None:
    """Within about a second, close the player's sockets whose session or token no longer holds."""
    models.Dismissal.objects.create(player=player, at=as_datetime(now))
