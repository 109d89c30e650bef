"""`mastermind serve`: check, migrate, then run daphne until told to stop."""

import asyncio
import logging
import sys
from contextlib import suppress
from typing import Any

import django
from daphne import server as daphne
from daphne.endpoints import build_endpoint_description_strings
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import connection
from twisted.internet.defer import Deferred

from games.runtime import public_address
from mastermind_site import addresses, greeting, startup
from mastermind_site.environment import refuse_to_start

# With Twisted's default of 50, a crowd that reconnects at once would wait for retransmissions.
BACKLOG = 4096
# Seconds for requests to finish and sockets to close.
GRACE = 5
SERVICE_RESTART = 1012
# A connection that dies without closing is noticed within the sum of these seconds.
PINGS = {"ping_interval": 10, "ping_timeout": 15}
# On Windows the event loop uses select(), which fails altogether past 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else None

logger = logging.getLogger(__name__)


def run(host: str, port: int) -> None:
    django.setup()
    if not settings.PUBLIC_URL:
        settings.ALLOWED_HOSTS += addresses.answers_to(host)
    startup.check_port(host, port)
    startup.check_alone()
    startup.check_redis()
    startup.migrate()
    startup.check_writable()
    startup.check_key()
    startup.note_other_servers()
    has_staff = get_user_model().objects.filter(is_staff=True).exists()
    from games.entry.queries import count_from_before

    from_before = count_from_before() if settings.PRIVATE else 0
    connection.close()
    from mastermind_site import background
    from mastermind_site.asgi import application

    def ready() -> None:
        bound = server.listening_addresses[0][1]
        if reachable := addresses.for_other_devices(host):
            public_address.on_network = f"http://{reachable[0]}:{bound}"
        asyncio.get_event_loop().create_task(background.start())
        print(*greeting.lines(host, bound, has_staff, from_before), sep="\n", flush=True)

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    endpoints = [f"{endpoint}:backlog={BACKLOG}"]
    server = Server(application, endpoints, ready_callable=ready, **PINGS)
    server.run()
    if server.failure:
        refuse_to_start(server.failure)


class _LimitedFactory:
    def __init__(self, factory: Any) -> None:
        self._factory = factory

    def __getattr__(self, name: str) -> Any:
        return getattr(self._factory, name)

    def buildProtocol(self, address: Any) -> Any:
        if len(daphne.reactor.getReaders()) < (MOST_CONNECTIONS or 0):
            return self._factory.buildProtocol(address)
        logger.warning("Connections past %s are turned away. Linux takes more.", MOST_CONNECTIONS)
        return None


class Server(daphne.Server):  # type: ignore[misc]
    failure = ""

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._port = port
        # This import needs Django, which is not set up when the module loads.
        from mastermind_site.transport import accept_gradually

        accept_gradually(port)
        if MOST_CONNECTIONS:
            port.factory = _LimitedFactory(port.factory)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """Shut down gracefully. daphne calls this on SIGTERM and Ctrl-C, and then exits."""
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        from mastermind_site import background

        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while self._close_sockets():
                    await asyncio.sleep(0.05)
        await background.stop()

    def _close_sockets(self) -> bool:
        """Close the open sockets, and return whether any socket or request is still active."""
        busy = False
        for protocol, details in list(self.connections.items()):
            if isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN:
                protocol.serverClose(SERVICE_RESTART)
            task = details.get("application_instance")
            busy |= bool(task and not task.done())
        return busy
