"""`mastermind serve`: check, migrate, then run daphne until told to stop."""

import asyncio
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path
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
from mastermind_site import addresses, startup
from mastermind_site.environment import refuse_to_start

# Twisted's 50 would make a crowd that reconnects at once wait for retransmissions.
BACKLOG = 4096
# Seconds for requests to finish and sockets to close.
GRACE = 5
SERVICE_RESTART = 1012
# A connection that has died in silence is noticed within the sum of these.
PINGS = {"ping_interval": 10, "ping_timeout": 15}


def run(host: str, port: int) -> None:
    django.setup()
    if not settings.PUBLIC_URL:
        settings.ALLOWED_HOSTS += addresses.answers_to(host)
    startup.check_port(host, port)
    startup.check_redis()
    startup.migrate()
    has_staff = get_user_model().objects.filter(is_staff=True).exists()
    connection.close()
    from mastermind_site import background
    from mastermind_site.asgi import application

    def ready() -> None:
        bound = server.listening_addresses[0][1]
        if reachable := addresses.for_other_devices(host):
            public_address.on_network = f"http://{reachable[0]}:{bound}"
        asyncio.get_event_loop().create_task(background.start())
        print(_greeting(host, bound, has_staff), flush=True)

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    endpoints = [f"{endpoint}:backlog={BACKLOG}"]
    server = Server(application, endpoints, ready_callable=ready, **PINGS)
    server.run()
    if server.failure:
        refuse_to_start(server.failure)


class Server(daphne.Server):  # type: ignore[misc]
    failure = ""

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._port = port

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """daphne calls this on SIGTERM and Ctrl-C, and exits when it is done."""
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        from mastermind_site import background

        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while self._send_sockets_away():
                    await asyncio.sleep(0.05)
        await background.stop()

    def _send_sockets_away(self) -> bool:
        """Returns whether any socket or request is still being served."""
        busy = False
        for protocol, details in list(self.connections.items()):
            if isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN:
                protocol.serverClose(SERVICE_RESTART)
            task = details.get("application_instance")
            busy |= bool(task and not task.done())
        return busy


def _greeting(host: str, port: int, has_staff: bool) -> str:
    here = "127.0.0.1" if host in addresses.EVERYWHERE else addresses.in_url(host)
    lines = [f"Mastermind is ready at http://{here}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Its public address is {settings.PUBLIC_URL}/")
    else:
        lines += [f"Other devices: http://{at}:{port}/" for at in addresses.for_other_devices(host)]
    if not has_staff:
        lines.append(f"To make a staff account for /admin/: {_command()} manage createsuperuser")
    return "\n".join(lines)


def _command() -> str:
    """How to run this copy of `mastermind` from the shell that started it."""
    script = Path(sys.argv[0])
    if script.stem != "mastermind":
        return f"{shlex.quote(sys.executable)} -m mastermind_site"
    return "mastermind" if shutil.which("mastermind") == str(script) else shlex.quote(str(script))
