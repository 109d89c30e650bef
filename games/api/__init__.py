"""The HTTP API, under /api/v1."""

from games.api import (
    coaching,
    errors,
    games,
    inbox,
    parties,
    players,
    presence,
    puzzles,
    ratings,
    reports,
    shared,
    solver,
)
from games.api.bodies import StrictParser
from games.api.callers import BearerToken
from games.api.description import DescribedAPI

api = DescribedAPI(
    title="Mastermind",
    version="1",
    description="Clients must put up with fields, values and error codes that they do not know.",
    urls_namespace="api",
    # The interactive page would load scripts from another host.
    docs_url=None,
    auth=BearerToken(),
    parser=StrictParser(),
)
errors.install(api)
api.add_router("", players.router)
api.add_router("", inbox.router)
api.add_router("", games.router)
api.add_router("", presence.router)
api.add_router("", ratings.router)
api.add_router("", shared.router)
api.add_router("", parties.router)
api.add_router("", reports.router)
api.add_router("", solver.router)
api.add_router("", puzzles.router)
api.add_router("", coaching.router)
