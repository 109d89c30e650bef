"""The ASGI application: pages, static files and sockets, under any ASGI server."""

import os
import sys
from contextlib import nullcontext
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mastermind_site.settings")
pages = get_asgi_application()

from games import features, routing  # noqa: E402
from games.access import limits  # noqa: E402
from games.runtime.activity import activity  # noqa: E402
from mastermind_site import background, crowds, edge, startup, tuning  # noqa: E402
from mastermind_site.assets import with_static_files  # noqa: E402

startup.register_server()
tuning.allow_many_sockets()
tuning.bound_database_waits()
if "daphne.server" in sys.modules:
    from mastermind_site import transport

    transport.install()

crowded = [path for feature in features.installed() for path in feature.crowded_paths]
in_turns = crowds.in_turns(pages, crowded)
if settings.RATE_LIMITS:
    in_turns = crowds.one_for_each_caller(in_turns)
router = ProtocolTypeRouter(
    {
        "http": edge.with_bounded_bodies(with_static_files(in_turns)),
        "websocket": URLRouter(routing.urlpatterns),
    }
)
tuning.quieten_collector()


async def application(scope: Any, receive: Any, send: Any) -> None:
    # daphne sends no lifespan events, so whatever comes first starts the background work.
    await background.start()
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    else:
        scope = edge.as_sent(scope)
        limits.caller.set(limits.address((scope["client"] or [""])[0]))
        # A health check is not counted as activity, or background work would never go idle.
        with nullcontext() if scope["path"] == "/healthz" else activity.connection():
            await router(scope, receive, send)


async def _lifespan(receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await background.stop()
    await send({"type": "lifespan.shutdown.complete"})
