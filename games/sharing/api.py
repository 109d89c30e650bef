"""The API route that returns a game's result as text to share."""

from django.http import HttpRequest
from typing_extensions import TypedDict

from games.engine import view
from games.engine.refusals import WrongPhase
from games.play.actions.reading import read_game
from games.runtime import clock, public_address
from games.sharing.words.results import result_path, result_text
from games.web.callers import reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("sharing", tags=["sharing"])


class SharedResult(TypedDict):
    """`text` has the result and the keys, and no colour. `link` is the address to send with it."""

    text: str
    link: str


@router.get("/games/{game_id}/share", response={200: SharedResult, **REFUSED})
def read_shared_result(request: HttpRequest, game_id: str) -> SharedResult:
    """Return an ended game's result as text that gives no code away."""
    now = clock.now()
    game, viewer = read_game(game_id, reader_id(request), now)
    if not game.ended:
        raise WrongPhase("This game is not over yet")
    state = view(game, viewer, now)
    return {"text": result_text(state), "link": public_address.link(request, result_path(state))}
