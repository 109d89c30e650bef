"""`mastermind serve`: migrate, then run daphne."""

import asyncio

import django
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command

from mastermind_site import data_dir


def run(host: str, port: int) -> None:
    django.setup()
    with data_dir.lock(settings.DATA_DIR):
        call_command("migrate", interactive=False, verbosity=0)
    from games import wire
    from games.live import background
    from mastermind_site.asgi import application

    def ready() -> None:
        asyncio.get_event_loop().create_task(background.start())
        print(
            f"Mastermind is ready at http://{host}:{server.listening_addresses[0][1]}/", flush=True
        )

    server = Server(
        application,
        build_endpoint_description_strings(host=host, port=port),
        # The limit on a whole message applies to what we send too, so it stays at its default.
        websocket_max_frame_size=wire.LARGEST_MESSAGE,
        ready_callable=ready,
    )
    server.run()
