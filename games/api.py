"""The HTTP API, under /api/v1, with every feature's routes."""

from games import features
from games.web import errors
from games.web.bodies import StrictParser
from games.web.callers import BearerToken
from games.web.openapi import DescribedAPI

DESCRIPTION = """\
Programs play through the same routes as the site's pages.

1. `POST /guests` with `{"program": true}` gives a token. Send it as `Authorization: Bearer TOKEN`,
   or paste it under **Authorize** to try the routes here.
2. `POST /games` starts a game. `POST /games/{id}/commands` with `{"type": "join"}` joins one.
3. Send `{"type": "guess", "round": 1, "row": 1, "code": "ROGY"}` to the same route. The answer is
   the game's state. The socket `/ws/games/{id}` sends that state after every change.

Colours are the first letters of `ROYGBPWKCM`. Rounds and rows count from 1, and seats from 0.
Clients must put up with fields, values and error codes that they do not know.
"""

api = DescribedAPI(
    title="Mastermind",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    # Ninja's own page loads scripts from another host, so `games.web.reference` replaces it.
    docs_url=None,
    auth=BearerToken(),
    parser=StrictParser(),
)
errors.install(api)
for feature in features.installed():
    for router in feature.api:
        api.add_router("", router)
