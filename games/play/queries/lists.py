"""Lists of games: live, open in the lobby, and a player's own."""

from typing import Literal

from django.db.models import Exists, OuterRef, Q, QuerySet
from typing_extensions import TypedDict

from games import models, store
from games.engine import Game, State, Viewer, view
from games.engine.options import Mode
from games.engine.refusals import BadRequest
from games.engine.shapes import BoardView, Facts, OptionsView, SeatView, SharedView
from games.engine.state import Status
from games.live.attendance import attendance, headcounts, online
from games.models.fields import is_id
from games.runtime.clock import as_datetime

ListName = Literal["live", "lobby", "mine"]
PAGE_SIZE = 20
LIVE_BOARDS = 24
# A host without a socket counts as present for this many seconds after a request.
HOST_TIMEOUT = 30
# Seconds for which a game stays live after its last player was seen.
LIVE_FOR = 120


class Summary(TypedDict):
    id: str
    mode: Mode
    status: Status
    options: OptionsView
    seats: list[SeatView]
    capacity: int
    round: int
    watchers: int
    you: int | None
    your_move: bool
    shared: SharedView | None
    created_at: float
    facts: Facts
    standings: list[int]
    voided: bool


class LiveSummary(Summary):
    board: BoardView | None


class Page(TypedDict):
    items: list[Summary]
    next_cursor: str | None


class Lobby(TypedDict):
    type: Literal["lobby"]
    open: list[Summary]
    live: list[LiveSummary]
    live_count: int
    online: int


def live_games(now: float) -> QuerySet[models.Game]:
    return recently_played(now).filter(listed=True)


def recently_played(now: float) -> QuerySet[models.Game]:
    """Return the games in play in which a person has been seen recently."""
    lately = as_datetime(now - LIVE_FOR)
    # The query starts from recently seen seats, which are far fewer than the slow games in play.
    seats = models.Seat.objects.filter(resigned_at=None).exclude(player__id__startswith="bot-")
    asked = seats.filter(last_seen__gt=lately).values("game")
    joined = seats.filter(joined_at__gt=lately).values("game")
    connected = attendance(now).exclude(player="").values("room")
    games = models.Game.objects.filter(id__in=asked.union(joined, connected))
    # Filtering on `status = "playing"` would make SQLite scan the status index, which is slower.
    return games.filter(ended_at=None, started_at__isnull=False, damage=None)


def open_offers(now: float, club: str | None = None) -> QuerySet[models.Game]:
    """Return the games with a seat open to anyone, or to this club, and a host who is present."""
    lately = as_datetime(now - HOST_TIMEOUT)
    asking = Q(hung_up=False) & (Q(last_seen__gt=lately) | Q(joined_at__gt=lately))
    host = models.Seat.objects.filter(asking | _connected(now), game=OuterRef("id"), host=True)
    # Without the subquery, SQLite would scan every game in order, to avoid sorting a few.
    offered = models.Game.objects.filter(offered=True).values("id")
    return models.Game.objects.filter(Exists(host), id__in=offered, damage=None, club=club)


def _connected(now: float) -> Exists:
    """Return a filter for the seats whose player is connected to the game."""
    return Exists(attendance(now).filter(room=OuterRef("game"), player=OuterRef("player")))


def page_of(name: ListName, player: str | None, cursor: str | None, now: float) -> Page:
    games = {
        "live": live_games(now),
        "lobby": open_offers(now),
        "mine": models.Game.objects.filter(seats__player=player or "", damage=None),
    }[name]
    if cursor:
        games = _after(games, cursor)
    items = _summaries(_newest(games, PAGE_SIZE + 1), player, now)
    more = len(items) > PAGE_SIZE
    return {"items": items[:PAGE_SIZE], "next_cursor": items[PAGE_SIZE - 1]["id"] if more else None}


def _after(games: QuerySet[models.Game], cursor: str) -> QuerySet[models.Game]:
    last = models.Game.objects.filter(id=cursor).first() if is_id(cursor) else None
    if last is None:
        raise BadRequest("cursor is not one that this list gave.")
    return games.filter(created_at__lte=last.created_at).exclude(
        created_at=last.created_at, id__gte=last.id
    )


def unfinished(player: models.Player | None, now: float) -> list[Summary]:
    if player is None:
        return []
    # Party boards are left out, because the party itself is listed.
    # `won` is in the seats' index, so it saves reading the games that the player has won.
    games = models.Game.objects.filter(
        seats__player=player, seats__won=False, seats__resigned_at=None, party=None
    )
    newest = _newest(games.filter(status__in=("waiting", "playing")), PAGE_SIZE)
    return _summaries(newest, player.id, now)


def lobby_snapshot(now: float) -> Lobby:
    """Return the open and live games for the home and watch pages. Everyone gets the same."""
    live = _newest(live_games(now), LIVE_BOARDS)
    return {
        "type": "lobby",
        "open": _summaries(_newest(open_offers(now), PAGE_SIZE), None, now),
        "live": [
            {**summary, "board": furthest_board(view(game, Viewer(), now))}
            for game, summary in zip(live, _summaries(live, None, now), strict=True)
        ],
        "live_count": len(live) if len(live) < LIVE_BOARDS else live_games(now).count(),
        "online": online(now),
    }


def _newest(games: QuerySet[models.Game], most: int) -> list[Game]:
    ids = list(games.order_by("-created_at", "-id").values_list("id", flat=True)[:most])
    loaded = store.load(ids)
    return [loaded[game_id] for game_id in ids if game_id in loaded]


def _summaries(games: list[Game], player: str | None, now: float) -> list[Summary]:
    counts = headcounts([game.id for game in games], now)
    return [summary_of(g, view(g, Viewer(player), now), counts[g.id].watchers) for g in games]


def summary_of(game: Game, state: State, watchers: int) -> Summary:
    return {
        "id": state["id"],
        "mode": state["mode"],
        "status": state["status"],
        "options": state["options"],
        "seats": state["seats"],
        "capacity": state["capacity"],
        "round": len(state["rounds"]),
        "watchers": watchers,
        "you": state["you"],
        "your_move": state["you"] in game.must_act,
        "shared": state["shared"],
        "created_at": game.created_at,
        "facts": state["facts"],
        "standings": state["standings"],
        "voided": state["voided"],
    }


def furthest_board(state: State) -> BoardView | None:
    boards = state["rounds"][-1]["boards"] if state["rounds"] else []
    return max(boards, key=lambda board: len(board["rows"]), default=None)
