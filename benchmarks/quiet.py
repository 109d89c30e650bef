"""The cost of an idle server. If DATABASE_URL is set, this fills that database."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

WAITING_GAMES, SETTLE, SECONDS = 10_000, 10, 120
_FILL = f"""
from django.db import transaction
from games import models
from games.access import players
from games.play.actions import commands as play
from games.engine import choose_options
from games.runtime import clock
assert not models.Game.objects.exists(), "DATABASE_URL must name an empty database."
with transaction.atomic():
    host = players.create_guest(clock.now()).person
    for _ in range({WAITING_GAMES}):
        play.create_game(host, choose_options("duel"), clock.now())
"""


def _usage(process: psutil.Process) -> tuple[float, int, int]:
    """Return CPU seconds, thread wake-ups and bytes written, from Linux's /proc."""
    threads = [
        file.read_text().split() for file in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    ]
    seconds = sum(int(thread[0]) for thread in threads) / 1e9
    return seconds, sum(int(thread[2]) for thread in threads), process.io_counters().write_bytes


def main() -> None:
    with TemporaryDirectory() as data:
        env = os.environ | {"MASTERMIND_DATA_DIR": data}
        mastermind = [sys.executable, "-m", "mastermind_site"]
        for arguments in (["migrate", "-v0"], ["shell", "-v0", "-c", _FILL]):
            subprocess.run([*mastermind, "manage", *arguments], env=env, check=True)
        serve = [*mastermind, "serve", "--port", "0"]
        with subprocess.Popen(serve, env=env, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout and server.stdout.readline()
                time.sleep(SETTLE)
                process = psutil.Process(server.pid)
                before = _usage(process)
                time.sleep(SECONDS)
                used, woke, wrote = (b - a for a, b in zip(before, _usage(process), strict=True))
            finally:
                server.terminate()
    print(f"{used / SECONDS:.2%} of a core, {woke / SECONDS:.1f} wake-ups a second, {wrote} bytes")


if __name__ == "__main__":
    main()
