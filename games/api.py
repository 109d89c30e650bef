"""The HTTP API, under /api/v1, with every feature's routes."""

from games import features
from games.web import errors
from games.web.bodies import StrictParser
from games.web.callers import BearerToken
from games.web.openapi import DescribedAPI

DESCRIPTION = """\
Programs play through the same routes as the site's pages. Get a token, send it with each later
request, start or join a game, and guess. To try the routes here, paste the token under Authorize.

```text
POST /api/v1/guests
  {"program": true}
Authorization: Bearer TOKEN
POST /api/v1/games
  {"mode": "solo"}
POST /api/v1/games/{id}/commands
  {"type": "guess", "round": 1, "row": 1, "code": "ROGY"}
```

The socket /ws/games/{id} sends a game's state after every change. Colours are the first letters of
ROYGBPWKCM. Rounds and rows count from 1, and seats from 0. Clients must put up with fields, values
and error codes that they do not know.
"""

api = DescribedAPI(
    title="Mastermind",
    version="1",
    description=DESCRIPTION,
    # A reference lists these groups first.
    openapi_extra={"tags": [{"name": "players"}, {"name": "games"}]},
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
