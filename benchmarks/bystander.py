"""What guesses cost a process that has no socket on their games, against the serving process.

It starts a PostgreSQL and a Redis of its own. The target is a ratio under 5%. Give it the path of
another checkout to measure that version instead.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import NamedTuple

from benchmarks.live.duels import GUESSES, Duel
from benchmarks.live.mastermind import Mastermind
from tests.cluster.services import PostgreSQL, Redis

DUELS = 50
# No game is finished, because any process may review a finished game, wherever it was played.
PLAYED = GUESSES - 1
QUIET_SECONDS = 5


class Usage(NamedTuple):
    """The seconds that passed, and each process's processor time in them."""

    elapsed: float
    serving: float
    bystander: float


async def _usage(site: Mastermind, work: Awaitable[object]) -> Usage:
    def read() -> list[float]:
        return [time.monotonic(), *(sum(each.cpu_times()[:2]) for each in site.processes)]

    before = read()
    await work
    return Usage(*(now - was for was, now in zip(before, read(), strict=True)))


async def _duels_on(site: Mastermind, port: int, count: int) -> list[Duel]:
    site.ports = [port]
    return await site.duels(count, spectators=2)


async def _play(duel: Duel) -> None:
    for _ in range(PLAYED):
        await duel.guess()


async def _turn(site: Mastermind, port: int, title: str) -> None:
    duels = await _duels_on(site, port, DUELS)
    quiet = await _usage(site, asyncio.sleep(QUIET_SECONDS))
    busy = await _usage(site, asyncio.gather(*map(_play, duels)))
    for duel in duels:
        duel.close()
    # Each process's timers run whether or not anybody guesses, so their share is taken out.
    share = busy.elapsed / quiet.elapsed
    serving = busy.serving - share * quiet.serving
    bystander = busy.bystander - share * quiet.bystander
    to_ms = 1000 / (DUELS * PLAYED)
    print(
        f"{title}: {bystander * to_ms:.3f} ms a guess against {serving * to_ms:.3f} ms, or "
        f"{bystander / serving:.1%}. With timers left in, {busy.bystander / busy.serving:.1%} "
        f"at {DUELS * PLAYED / busy.elapsed:.0f} guesses a second.",
        flush=True,
    )


async def measure(site: Mastermind) -> None:
    serving_port, other_port = site.ports
    await _turn(site, serving_port, "A bystander with no sockets")
    (own,) = await _duels_on(site, other_port, 1)
    await _turn(site, serving_port, "A bystander with a game of its own")
    own.close()


def main() -> None:
    checkout = Path(sys.argv[1]).resolve() if sys.argv[1:] else None
    with PostgreSQL() as postgresql, Redis() as redis:
        urls = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
        with Mastermind("daphne", cluster=urls, checkout=checkout) as site:
            asyncio.run(measure(site))


if __name__ == "__main__":
    main()
