"""The route of a game's outlook."""

from django.http import HttpRequest

from games.access import limits
from games.engine.solver_shapes import Outlook
from games.play.actions.reading import read_game
from games.runtime import clock
from games.watching import analysis as outlook
from games.web.callers import reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("solver", tags=["solver"])


@router.get("/games/{game_id}/outlook", response={200: Outlook, **REFUSED})
def read_outlook(
    request: HttpRequest, game_id: str, round: int | None = None, course: bool = False
) -> Outlook:
    """Return codes left and chances of solving, for others' boards that the caller fully sees."""
    player, now = reader_id(request), clock.now()
    limits.spend("outlooks", player or limits.address_of(request))
    return outlook.outlook_of(*read_game(game_id, player, now), now, round, course=course)
