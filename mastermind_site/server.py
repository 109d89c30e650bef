"""`mastermind serve`: migrate, then run daphne."""

import asyncio
import shlex
import shutil
import sys
from pathlib import Path

import django
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command

from mastermind_site import addresses, data_dir


def run(host: str, port: int) -> None:
    django.setup()
    if not settings.PUBLIC_URL:
        settings.ALLOWED_HOSTS += addresses.answers_to(host)
    with data_dir.lock(settings.DATA_DIR):
        call_command("migrate", interactive=False, verbosity=0)
    from games import wire
    from games.live import background
    from mastermind_site.asgi import application

    has_staff = get_user_model().objects.filter(is_staff=True).exists()

    def ready() -> None:
        asyncio.get_event_loop().create_task(background.start())
        print(_greeting(host, server.listening_addresses[0][1], has_staff), flush=True)

    server = Server(
        application,
        build_endpoint_description_strings(host=host, port=port),
        # The limit on a whole message applies to what we send too, so it stays at its default.
        websocket_max_frame_size=wire.LARGEST_MESSAGE,
        ready_callable=ready,
    )
    server.run()


def _greeting(host: str, port: int, has_staff: bool) -> str:
    here = "127.0.0.1" if host in addresses.EVERYWHERE else addresses.in_url(host)
    lines = [f"Mastermind is ready at http://{here}:{port}/"]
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
