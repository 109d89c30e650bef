"""Restarting a site that has very many slow games open, against restarting it empty.

    python -m benchmarks.restart [--slow 200000] [--repeats 3]

With DATABASE_URL, which must name an empty database, it runs on PostgreSQL. Each trial kills the
server in a game with a clock, starts it again, guesses, and waits for the clock to run out. The
exit status is 1 if the first guess takes over twice as long as on the empty site, or if a clock
loses time or runs out late.
"""

import argparse
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import django
import httpx

from benchmarks import sites

CLOCK, DOWN_FOR = 10, 4
WORST_RATIO = 2
# These seconds allow for the last heartbeat's age at the kill, and for polling of deadlines.
TOLERANCE = 1.5
PATIENCE = 120
# This many games are played by the engine, and the rest are copies that the database makes.
ORIGINALS = 1000


class Trial(NamedTuple):
    """The seconds until the first guess was accepted, lost by the clock, and late at its expiry."""

    first_guess: float
    lost: float
    late: float


def open_slow_games(count: int) -> None:
    """Store open slow games whose deadlines are spread over the next 14 days."""
    from django.db import connection, transaction

    from games import engine, models
    from games.access import players
    from games.engine.timers import SLOW_TIME
    from games.play.actions.locking import lock_games

    rng, now, options = Random(1), time.time(), engine.choose_options("duel", pace="slow")
    with transaction.atomic(), connection.cursor() as cursor:
        with lock_games([], now) as locked:
            for number in range(ORIGINALS):
                at = round(now - rng.uniform(0, SLOW_TIME - 3600), 3)
                maker, breaker = (players.create_guest(at).person for _ in range(2))
                game = engine.new_game(f"slow{number:04}0000", options, maker, at, rng)
                game = engine.apply(game, breaker, engine.Join(), at, rng)
                locked.put(engine.apply(game, maker, engine.SetCode(1, "GPOB"), at, rng))
        parts = (models.Seat, models.Round, models.Board, models.InboxItem)
        tables = [(models.Game, "id"), *((part, "game_id") for part in parts)]
        for model, key in [*tables, (models.Job, "subject")]:
            table, fields = model._meta.db_table, model._meta.concrete_fields
            rest = ", ".join(f'"{f.column}"' for f in fields if f.column not in ("id", key))
            # A job's subject begins with its game's id.
            stem = len(game.id) - 4
            cursor.execute(
                f"WITH RECURSIVE copies(n) AS (SELECT 10001 UNION ALL SELECT n + 1 FROM copies "
                f"WHERE n < {9999 + count // ORIGINALS}) INSERT INTO {table} ({key}, {rest}) "
                f"SELECT substr({key}, 1, {stem}) || substr(CAST(n AS text), 2) "
                f"|| substr({key}, {stem + 5}), {rest} FROM {table}, copies "
                f"WHERE substr({key}, 1, 4) = 'slow' ORDER BY 1"
            )
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")
    assert models.Game.objects.filter(pace="slow", status="playing").count() == count


@contextmanager
def serving(port: int) -> Iterator[None]:
    serve = [*sites.MASTERMIND, "serve", "--port", str(port)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout and server.stdout.readline()
            yield
        finally:
            server.kill()


def trial(port: int) -> Trial:
    from games import models

    http = httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", timeout=PATIENCE)

    def post(path: str, token: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return http.post(path, json=body, headers=headers).raise_for_status().json()

    with serving(port):
        maker, breaker = (post("/guests")["token"] for _ in range(2))
        game = post("/games", maker, mode="duel", clock=CLOCK, rounds=1)["id"]
        commands = f"/games/{game}/commands"
        if post(commands, breaker, type="join")["status"] == "waiting":
            for player in (maker, breaker):
                post(commands, player, type="ready", round=1)
        before = post(commands, maker, type="set_code", round=1, code="ROGY")
    time.sleep(DOWN_FOR)
    began = time.monotonic()
    with closing(http), serving(port):
        after = post(commands, breaker, type="guess", round=1, row=1, code="PPPP")
        first_guess = time.monotonic() - began
        # Asking the server would itself settle the deadline, so the database is watched instead.
        ended = models.Game.objects.filter(id=game, status="finished")
        while not (ended_at := ended.values_list("ended_at", flat=True).first()):
            assert time.monotonic() < began + PATIENCE, "The clock never ran out."
            time.sleep(0.1)
    left = [state["rounds"][0]["deadline"] - state["now"] for state in (before, after)]
    late = ended_at.timestamp() - after["rounds"][0]["deadline"]
    return Trial(first_guess, left[0] - left[1], late)


def measure(name: str, port: int, repeats: int) -> Trial:
    first_guess, lost, late = zip(*(trial(port) for _ in range(repeats)), strict=True)
    found = Trial(median(first_guess), max(lost, key=abs), max(late, key=abs))
    print(
        f"{name}: first guess {found.first_guess:.2f} s after the start; the clock lost "
        f"{found.lost:.2f} s, and ran out {found.late:.2f} s after its deadline"
    )
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", type=int, default=200_000, help="in whole thousands, from 2000")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.slow % ORIGINALS or arguments.slow <= ORIGINALS:
        parser.error("--slow takes whole thousands, from 2000.")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as data:
        database = {"DATABASE_URL": os.environ.get("DATABASE_URL", "")}
        os.environ.update(sites.environment(Path(data)) | database)
        # Python warns of the semaphores that each killed server leaves for it to clear.
        os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
        os.environ["DJANGO_SETTINGS_MODULE"] = "mastermind_site.settings"
        # The first start migrates and collects files, and so is not measured.
        with serving(port):
            django.setup()
        from games import models

        assert not models.Game.objects.exists(), "DATABASE_URL must name an empty database."
        empty = measure("Empty", port, arguments.repeats)
        open_slow_games(arguments.slow)
        full = measure(f"{arguments.slow:,} slow games", port, arguments.repeats)
    ratio = full.first_guess / empty.first_guess
    print(f"The first guess took {ratio:.2f} times as long.")
    return int(ratio > WORST_RATIO or max(abs(full.lost), abs(full.late)) > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
