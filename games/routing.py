"""Every feature's sockets."""

from typing import Any

from django.urls import re_path

from games import features
from games.live.gate import gated
from games.live.outbox import NO_SUCH_GAME


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": NO_SUCH_GAME})


sockets: dict[str, Any] = {
    **{
        pattern: gated(consumer.as_asgi())
        for feature in features.installed()
        for pattern, consumer in feature.sockets.items()
    },
    r"": gated(no_such_socket),
}
urlpatterns: list[Any] = [re_path(pattern, app) for pattern, app in sockets.items()]
