"""Guess rate and fan-out, with the servers taking turns so that they meet the same machine.

The first two turns warm the servers up. While one server has its turn, the others' solver workers
are suspended.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from statistics import median

from benchmarks.live.duels import GUESSES, ROWS
from benchmarks.live.targets import Target

DUELS = 50
CROWD = 1000
WARM_UPS = 2


async def guess_rate(
    target: Target, mark: Callable[[], None] = lambda: None, count: int = DUELS
) -> float:
    """Return guesses a second over concurrent duels. Seating and connecting are not timed."""
    duels = await target.duels(count, spectators=2)
    mark()
    started = time.perf_counter()
    await asyncio.gather(*(duel.play_out() for duel in duels))
    seconds = time.perf_counter() - started
    mark()
    for duel in duels:
        duel.close()
    return count * GUESSES / seconds


async def fan_out(target: Target) -> float:
    """Return the median milliseconds until the last of 1,000 spectators receives a guess."""
    duel = await target.duel(spectators=CROWD)
    times = []
    for _ in range(ROWS):
        await asyncio.sleep(0.1)
        times.append(await duel.guess())
    duel.close()
    return 1000 * median(times)


async def compare(
    title: str, measure: Callable[[Target], Awaitable[float]], targets: Sequence[Target], turns: int
) -> None:
    """Measure the targets in turns, and compare each with the first, which is the peer."""
    results: list[list[float]] = [[] for _ in targets]
    for turn in range(WARM_UPS + turns):
        for target, figures in zip(targets, results, strict=True):
            with alone(target, targets):
                figure = await measure(target)
            if turn >= WARM_UPS:
                figures.append(figure)
            # The server gets time to close its sockets before the next one is timed.
            await asyncio.sleep(1.2)
    print(f"\n{title}: median (least–most) of {turns} turns")
    for target, figures in zip(targets, results, strict=True):
        ratios = [ours / peers for ours, peers in zip(figures, results[0], strict=True)]
        print(f"  {target.name:13} {summed_up(figures, 0):24} {summed_up(ratios, 2)} × the peer")


@contextmanager
def alone(target: Target, targets: Sequence[Target]) -> Iterator[None]:
    with ExitStack() as others:
        for other in targets:
            if other is not target:
                others.enter_context(other.resting())
        yield


def summed_up(figures: Sequence[float], digits: int) -> str:
    return f"{median(figures):,.{digits}f} ({min(figures):,.{digits}f}–{max(figures):,.{digits}f})"
