"""A guess's p99 while a purge runs, against its usual figure, and the purge's memory.

    python -m benchmarks.purge [--games 100000]

Ten duels make 20 guesses a second in all, on SQLite. A first purge deletes about a twentieth of
the games and a second the rest, so that their memory can be compared. Then a server with a fresh
copy of the games purges them itself, as MASTERMIND_KEEP_DAYS asks, for up to three minutes.

The exit status is 1 if a p99 more than doubles, or if the larger purge needs a fifth more memory
than the smaller.
"""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks import sites
from benchmarks.live.duels import GUESSES
from benchmarks.live.mastermind import Mastermind

DUELS, EVERY, SPELL_SECONDS = 10, 0.5, 180
WORST_RATIO, WORST_GROWTH = 2, 1.2
# This many games are played by the engine, and the rest are copies that the database makes.
ORIGINALS = 400
PARTS = ("seat", "round", "board", "guess", "ratingchange")


def fill(directory: Path, games: int) -> str:
    """Make a site with about this many games. Return a date that a twentieth of them precede."""
    shutil.copytree(sites.filled(ORIGINALS), directory, dirs_exist_ok=True)
    sites.manage(directory, "migrate")
    with closing(sqlite3.connect(directory / "mastermind.sqlite3")) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.execute("CREATE TEMP TABLE copies (n)")
        copies = [(f"{number:04}",) for number in range(1, max(games // ORIGINALS, 1))]
        database.executemany("INSERT INTO copies VALUES (?)", copies)
        _copy(database, "games_game", {"id", "previous_id", "rematch_id"})
        for part in PARTS:
            _copy(database, f"games_{part}", {"game_id"})
        oldest = (
            "SELECT date(ended_at, '+1 day') FROM games_game ORDER BY ended_at LIMIT 1 OFFSET ?"
        )
        return str(database.execute(oldest, [games // 20]).fetchone()[0])


def _copy(database: sqlite3.Connection, table: str, game_ids: set[str]) -> None:
    """Copy a table's rows. A prefix scatters the new ids through each index, like real ones."""
    names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    names = [name for name in names if name != "id" or name in game_ids]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(f"n || {name}" if name in game_ids else f'"{name}"' for name in names)
    key = "id" if "id" in game_ids else "game_id"
    database.execute(
        f"INSERT INTO {table} ({columns}) SELECT {values} FROM {table}, copies ORDER BY "
        f"(SELECT created_at FROM games_game AS own WHERE own.id = {table}.{key}), n"
    )


async def play(target: Mastermind, goes_on: Callable[[], bool]) -> list[float]:
    """Play duel after duel at each table, and return the seconds that every guess took."""
    times: list[float] = []

    async def table(number: int) -> None:
        await asyncio.sleep(number * EVERY / DUELS)
        while goes_on():
            duel = await target.duel(0)
            # The last guess is left out, since it would start a review that competes for the CPU.
            for _ in range(GUESSES - 1):
                if goes_on():
                    times.append(await duel.guess())
                    await asyncio.sleep(EVERY)
            duel.close()

    await asyncio.gather(*map(table, range(DUELS)))
    return times


async def purge_during_play(target: Mastermind, before: str) -> tuple[list[float], float]:
    """Return the guesses' seconds, and the purge's peak megabytes."""
    command = [*sites.MASTERMIND, "manage", "purge", "--noinput", "--before", before]
    env, started, peak = os.environ | sites.environment(target.directory), time.monotonic(), 0
    with psutil.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as purge:

        def is_running() -> bool:
            nonlocal peak
            with suppress(psutil.Error):
                peak = max(peak, purge.memory_info().rss)
            return purge.poll() is None

        times = await play(target, is_running)
        assert purge.returncode == 0
        outcome = purge.stdout.read().splitlines()[-1]
    print(f"{outcome} It took {time.monotonic() - started:.0f} s and {peak / 1e6:.0f} MB.")
    return times, peak / 1e6


async def daily_purge_during_play(directory: Path) -> list[float]:
    """Return the guesses' seconds on a server that purges in its own process."""
    with (
        Mastermind("daphne", directory, settings={"MASTERMIND_KEEP_DAYS": "1"}) as target,
        closing(sqlite3.connect(target.directory / "mastermind.sqlite3")) as database,
    ):
        until = time.monotonic() + SPELL_SECONDS
        (before,) = database.execute("SELECT count(*) FROM games_game").fetchone()
        fifth = before // 5

        def is_running() -> bool:
            a_fifth_left = database.execute("SELECT 1 FROM games_game LIMIT 1 OFFSET ?", [fifth])
            return bool(a_fifth_left.fetchall()) and time.monotonic() < until

        times = await play(target, is_running)
        (after,) = database.execute("SELECT count(*) FROM games_game").fetchone()
    assert after < before
    print(f"The daily purge left {before - after:,} fewer games.")
    return times


def p99_of(label: str, times: list[float]) -> float:
    p99 = quantiles(times, n=100, method="inclusive")[98]
    print(f"{label}: p50 {1000 * median(times):.1f} ms, p99 {1000 * p99:.1f} ms of {len(times)}")
    return p99


async def measure(directory: Path, early: str) -> bool:
    with Mastermind("daphne", directory) as target:
        _, few = await purge_during_play(target, early)
        until = time.monotonic() + SPELL_SECONDS
        usual = await play(target, lambda: time.monotonic() < until)
        during, many = await purge_during_play(target, str(datetime.now(UTC).date()))
    daily = await daily_purge_during_play(directory)
    quiet = p99_of("Usually", usual)
    ratios = [p99_of("During `manage purge`", during) / quiet]
    ratios.append(p99_of("During the daily purge", daily) / quiet)
    print(f"The p99 is {ratios[0]:.2f} and {ratios[1]:.2f} times its usual figure.")
    print(f"Memory grew {many / few:.2f} times.")
    return max(ratios) <= WORST_RATIO and many / few <= WORST_GROWTH


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    games = parser.parse_args().games
    with TemporaryDirectory() as directory:
        early = fill(Path(directory), games)
        sys.exit(not asyncio.run(measure(Path(directory), early)))


if __name__ == "__main__":
    main()
