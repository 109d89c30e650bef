from typing import Any

from django.urls import re_path

from games.live.consumers import ChallengeConsumer, GameConsumer, InboxConsumer, LobbyConsumer
from games.live.outbox import NO_SUCH_GAME
from games.live.parties import PartyConsumer


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": NO_SUCH_GAME})


sockets: dict[str, Any] = {
    r"^ws/games/(?P<game_id>[a-z0-9]{1,20})$": GameConsumer.as_asgi(),
    r"^ws/parties/(?P<party_id>[a-z0-9]{1,20})$": PartyConsumer.as_asgi(),
    r"^ws/lobby$": LobbyConsumer.as_asgi(),
    r"^ws/inbox$": InboxConsumer.as_asgi(),
    r"^ws/challenges/(?P<challenge_id>[a-z0-9]{1,20})$": ChallengeConsumer.as_asgi(),
    r"": no_such_socket,
}
urlpatterns: list[Any] = [re_path(pattern, app) for pattern, app in sockets.items()]
