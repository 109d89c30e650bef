"""Which players and spectators are connected to a game, across all server processes."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Literal

from typing_extensions import TypedDict

from games import models, store
from games.engine import Game
from games.engine.absence import claim_times, is_excused
from games.engine.seating import GRACE, abandoned_seats
from games.live.attendance import Headcount, attendance, headcounts
from games.runtime.clock import as_datetime, as_seconds


class Away(TypedDict):
    """An absent player. If `excused`, a claim that ends the game calls it off with no winner."""

    seat: int
    claim_at: float
    excused: bool


class PresenceFrame(TypedDict):
    type: Literal["presence"]
    online: list[int]
    watchers: int
    away: list[Away]


def current(game: Game, now: float) -> PresenceFrame:
    count = headcounts([game.id], now)[game.id]
    return frame(game, count, last_seen([game.id])[game.id] if is_waiting(game, count) else {})


def frame(game: Game, count: Headcount, seen: Mapping[str, float]) -> PresenceFrame:
    online = _online(game, count)
    return {
        "type": "presence",
        "online": online,
        "watchers": count.watchers,
        "away": [
            {"seat": seat, "claim_at": at, "excused": is_excused(game, seat, "claimed")}
            for seat, at in claim_times(game, seen).items()
            if seat not in online
        ],
    }


def is_waiting(game: Game, count: Headcount) -> bool:
    """Return whether the game waits for somebody who is not connected."""
    return not set(game.awaited) <= set(_online(game, count))


def _online(game: Game, count: Headcount) -> list[int]:
    people = enumerate(seat.person for seat in game.seats)
    return [seat for seat, person in people if person.bot or person.id in count.players]


def last_seen(game_ids: Collection[str]) -> dict[str, dict[str, float]]:
    """Return when each player was last seen, by game and player, but not before server start."""
    seen: dict[str, dict[str, float]] = defaultdict(dict)
    if not game_ids:
        return seen
    up_since = as_seconds(models.Heartbeat.objects.values_list("up_since", flat=True).first()) or 0
    seats = models.Seat.objects.filter(game__in=game_ids)
    for game, player, joined, at in seats.values_list("game", "player", "joined_at", "last_seen"):
        seen[game][player] = max(up_since, as_seconds(at or joined) or 0)
    sockets = models.Attendance.objects.filter(room__in=game_ids).exclude(player="")
    for game, player, renewed in sockets.values_list("room", "player", "at"):
        seen[game][player] = max(seen[game].get(player, 0), as_seconds(renewed))
    return seen


def with_abandoned_seats(now: float) -> list[str]:
    """Return the ids of lobby games with an abandoned seat, among those with somebody present."""
    asked = models.Seat.objects.filter(last_seen__gt=as_datetime(now - GRACE)).values("game")
    connected = attendance(now).values("room")
    attended = models.Game.objects.filter(id__in=asked.union(connected), damage=None)
    # Filtering on `status = "waiting"` would make SQLite scan the status index, which is slower.
    waiting = attended.filter(lobby=True, started_at=None, ended_at=None)
    games = store.load(waiting.values_list("id", flat=True))
    seen = last_seen(list(games))
    return [key for key, game in games.items() if abandoned_seats(game, seen[key], now)]
