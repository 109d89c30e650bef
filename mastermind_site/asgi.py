"""The ASGI application: pages, static files and sockets, under any ASGI server."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mastermind_site.settings")
pages = get_asgi_application()

from games.live import background, routing  # noqa: E402
from mastermind_site.assets import with_static_files  # noqa: E402


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    for stage in ("startup", "shutdown"):
        await receive()
        await send({"type": f"lifespan.{stage}.complete"})


router = ProtocolTypeRouter(
    {
        "http": with_static_files(pages),
        "websocket": URLRouter(routing.urlpatterns),
        "lifespan": lifespan,
    }
)


async def application(scope: Any, receive: Any, send: Any) -> None:
    # daphne sends no lifespan events, so whatever comes first starts the background work.
    await background.start()
    await router(scope, receive, send)
