"""HTTP routes for presence and the lobby, for clients that cannot open a WebSocket."""

from django.http import HttpRequest

from games.access import limits
from games.play.actions import presence as attendance
from games.play.actions.reading import read_game
from games.play.queries import lists, presence
from games.play.queries.presence import PresenceFrame
from games.runtime import clock
from games.web.callers import actor, known, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("presence", tags=["games"])


@router.get("/games/{game_id}/presence", response={200: PresenceFrame, **REFUSED})
def read_presence(request: HttpRequest, game_id: str) -> PresenceFrame:
    """Return who is connected to the game, in the shape of the socket's `presence` frame."""
    now = clock.now()
    return presence.current(read_game(game_id, reader_id(request), now)[0], now)


@router.post("/games/{game_id}/presence", response={200: PresenceFrame, **REFUSED})
def be_present(request: HttpRequest, game_id: str) -> PresenceFrame:
    """Count a seated caller as connected for the next 15 seconds, and return who is connected."""
    known(request)
    player, now = actor(request), clock.now()
    limits.spend("commands", player.id)
    game, _ = read_game(game_id, player.id, now)
    attendance.note_polling(game, player.id, now)
    return presence.current(game, now)


@router.get("/lobby", response={200: lists.Lobby, **REFUSED})
def read_lobby(request: HttpRequest) -> lists.Lobby:
    """Return the open and live games, in the shape of the lobby socket's frame."""
    return lists.lobby_snapshot(clock.now())
