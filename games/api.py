"""The HTTP API, under /api/v1, with every feature's routes."""

from games import features
from games.web import errors
from games.web.bodies import StrictParser
from games.web.callers import BearerToken
from games.web.openapi import DescribedAPI

api = DescribedAPI(
    title="Mastermind",
    version="1",
    description="Clients must put up with fields, values and error codes that they do not know.",
    urls_namespace="api",
    # Interactive docs are off because their page loads scripts from another host.
    docs_url=None,
    auth=BearerToken(),
    parser=StrictParser(),
)
errors.install(api)
for feature in features.installed():
    for router in feature.api:
        api.add_router("", router)
