"""The people whom a player has played, and may invite again."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import QuerySet

from games import models
from games.engine.modes import MODES
from games.play.queries import invitations
from games.records.queries import figures
from games.records.queries.history import COUNTED

GAMES_SEARCHED = 50


class Rival(NamedTuple):
    """`invitation` is the body of the `POST /games` that asks them to play again."""

    record: figures.Rivalry
    invitation: dict[str, object]
    obstacle: invitations.Obstacle | None


def recent_rivals(
    player: models.Player, but: Collection[str], most: int, now: float
) -> list[Rival]:
    """Return rivals from the player's recent two-player games, the latest first."""
    own = player.seats.all()
    games = own.filter(COUNTED, game__seat_count=2).order_by("-joined_at").values("game")
    last: dict[str, models.Game] = {}
    for seat in _others(player).filter(game__in=games[:GAMES_SEARCHED]):
        if _can_be_invited(seat.player) and seat.player_id not in but and len(last) < most:
            last.setdefault(seat.player_id, seat.game)
    if not last:
        return []
    # This counts the same games as the profile does, so that the two scores agree.
    latest = figures.latest(own)
    found = figures.rivalries(own if latest is None else latest, 1, most, among=last).items
    records = {record.player.id: record for record in found}
    obstacles = invitations.obstacles(player.id, last, now)
    return [
        Rival(records[key], _invitation_like(game, key), obstacles[key])
        for key, game in last.items()
        if key in records
    ]


def invitation_to(rival: models.Player, player: models.Player) -> dict[str, object] | None:
    """Return the request body that invites the rival, or None if they cannot be invited."""
    if not _can_be_invited(rival):
        return None
    played = player.seats.filter(game__started_at__isnull=False).values("game")
    seat = _others(player).filter(player=rival, game__in=played).first()
    return _invitation_like(seat.game, rival.id) if seat else None


def _others(player: models.Player) -> QuerySet[models.Seat]:
    seats = models.Seat.objects.exclude(player=player)
    return seats.select_related("game", "player").order_by("-joined_at")


def _can_be_invited(rival: models.Player) -> bool:
    """Return whether the rival is an active human. An SQL filter would scan all players."""
    return rival.person.active and not rival.bot


def _invitation_like(game: models.Game, rival: str) -> dict[str, object]:
    """Return an invitation to a slow game like this one, or a swap if its mode cannot be slow."""
    board = {name: getattr(game, name) for name in ("pegs", "colours", "rows", "repeats")}
    mode = game.mode if MODES[game.mode].may_be_slow else "swap"
    return {"mode": mode, "pace": "slow", "invite": rival, **board}
