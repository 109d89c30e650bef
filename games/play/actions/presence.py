"""Recording when players were last seen. None of this changes a game's version."""

from contextlib import suppress

from django.db import OperationalError

from games import models
from games.engine import Game
from games.live.attendance import POLLING, RENEW_EVERY
from games.runtime.clock import as_datetime


def note_request(game: Game, player: str | None, now: float) -> None:
    alone = game.mode.solo and game.party is None
    if game.ended or alone or game.seat_of(player) is None:
        return
    seat = models.Seat.objects.filter(game=game.id, player=player)
    # Reading first saves most requests a write. A full disk must not fail a stored guess.
    with suppress(OperationalError):
        if not seat.filter(last_seen__gt=as_datetime(now - 1), hung_up=False).exists():
            seat.update(last_seen=as_datetime(now), hung_up=False)


def note_polling(game: Game, player: str, now: float) -> None:
    """Count a seated player who polls over HTTP as connected."""
    who = {"process": POLLING, "room": game.id, "player": player}
    rows, at = models.Attendance.objects.filter(**who), as_datetime(now)
    lately = rows.filter(at__gt=as_datetime(now - RENEW_EVERY))
    if game.seat_of(player) is not None and not lately.exists() and not rows.update(at=at):
        models.Attendance.objects.create(**who, people=1, at=at)


def note_hang_up(subject_id: str, player: str, last_heard: float, now: float) -> None:
    seat = models.Seat.objects.filter(game=subject_id, player=player)
    if last_heard <= now - RENEW_EVERY:
        # A player whose socket fell silent long ago may have gone on by HTTP since.
        seat = seat.exclude(last_seen__gt=as_datetime(last_heard))
    seat.update(last_seen=as_datetime(last_heard), hung_up=True)
