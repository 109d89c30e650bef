"""The games between a club's members that its page shows: live ones, and those that wait."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Q

from games import store
from games.engine import State, view
from games.engine.shapes import BoardView
from games.models import Member, Player, Seat
from games.play.queries.lists import furthest_board, recently_played
from games.play.queries.viewers import viewers_of

MOST_LIVE = 4
MOST_WAITING = 3


class LiveGame(NamedTuple):
    state: State
    board: BoardView | None


class WaitingGame(NamedTuple):
    id: str
    rival: Player
    is_offer: bool


def games_section(member: Member, members: Sequence[Member], now: float) -> dict[str, object]:
    return {
        "live_games": _live(member, now),
        "waiting_games": _waiting(member),
        "leaderless": not any(each.leads for each in members),
    }


def _live(member: Member, now: float) -> list[LiveGame]:
    """Return other members' games in play that either belong to the club or are public."""
    public = Q(listed=True, seats__player__memberships__club=member.club_id)
    games = recently_played(now).filter(Q(club=member.club_id) | public).exclude(mode="solo")
    newest = games.exclude(seats__player=member.player_id).order_by("-created_at", "id")
    ids = list(newest.values_list("id", flat=True).distinct()[:MOST_LIVE])
    loaded = store.load(ids)
    viewers = viewers_of(list(loaded.values()), member.player_id)
    states = [view(loaded[key], viewers[key], now) for key in ids if key in loaded]
    return [LiveGame(state, furthest_board(state)) for state in states]


def _waiting(member: Member) -> list[WaitingGame]:
    """Return games with other members that await this one's move or answer, except in leagues."""
    rivals = Seat.objects.filter(
        game__inbox_items__player=member.player_id,
        game__inbox_items__kind__in=("offer", "your_move"),
        game__members_only=False,
        game__seat_count=2,
        player__memberships__club=member.club_id,
    ).annotate(kind=F("game__inbox_items__kind"))
    others = rivals.exclude(player=member.player_id).select_related("player").order_by("joined_at")
    return [
        WaitingGame(seat.game_id, seat.player, seat.kind == "offer")
        for seat in others[:MOST_WAITING]
    ]
