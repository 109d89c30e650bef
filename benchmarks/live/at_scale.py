"""Our server at scale: many sockets, many stored games and a large race.

The target for `steady` is a p99 of 100 ms in 400 MB.
"""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.live.against_peer import summed_up
from benchmarks.live.duels import MISSES, Duel, Move
from benchmarks.live.mastermind import Mastermind, frame_of
from benchmarks.live.sockets import Socket, all_reach

SPECTATORS = 3


async def paced(
    duels: Sequence[Duel], every: float, guesses: int, *, ping: bool = False
) -> list[float]:
    """Play each duel on a fixed schedule, and measure latency from when each guess was due."""
    rng, start, latencies = Random(0), time.perf_counter(), []

    async def play(duel: Duel, offset: float) -> None:
        for number in range(guesses):
            due = start + offset + number * every
            await asyncio.sleep(due - time.perf_counter())
            late = max(0, time.perf_counter() - due)
            latencies.append(late + await duel.guess())
            if ping:
                for socket in duel.sockets:
                    socket.send(b'{"type":"ping"}')

    await asyncio.gather(*(play(duel, rng.uniform(0, every)) for duel in duels))
    return latencies


def percentiles(seconds: Sequence[float]) -> str:
    return f"p50 {1000 * median(seconds):.0f} ms, p99 {1000 * quantiles(seconds, n=100)[98]:.0f} ms"


async def steady(server: str) -> None:
    """Measure 10,000 sockets that ping as browsers do, on 2,000 games with a guess every 10 s."""
    with Mastermind(server) as target:
        duels = await target.duels(2000, SPECTATORS)
        latencies = await paced(duels, every=10, guesses=4, ping=True)
        print(f"  {server:13} {percentiles(latencies)}, {target.megabytes():.0f} MB")


async def cpu_per_guess(target: Mastermind) -> float:
    """Return the server's CPU milliseconds a guess, at 100 guesses a second on 500 sockets."""
    duels = await target.duels(100, SPECTATORS)
    await paced(duels, every=1, guesses=2)
    before = target.cpu_seconds()
    guesses = len(await paced(duels, every=1, guesses=20))
    used = target.cpu_seconds() - before
    for duel in duels:
        duel.close()
    return 1000 * used / guesses


async def idle_sockets(server: str) -> None:
    with Mastermind(server) as few, Mastermind(server) as many:
        await many.duels(900, SPECTATORS)
        await _cpu_ratio(few, many)


async def stored_games(server: str, small: Path, large: Path) -> None:
    with Mastermind(server, small) as few, Mastermind(server, large) as many:
        await _cpu_ratio(few, many)


async def _cpu_ratio(few: Mastermind, many: Mastermind) -> None:
    pairs = [(await cpu_per_guess(few), await cpu_per_guess(many)) for _ in range(2)]
    before, after = (median(figures) for figures in zip(*pairs, strict=True))
    ratios = summed_up([b / a for a, b in pairs], 2)
    print(f"  {few.name:13} {before:.2f} ms → {after:.2f} ms, {ratios} ×")


async def race(server: str) -> None:
    """Measure thirty racers who guess at the same instant, on a board too large to solve."""
    with Mastermind(server) as target:
        _, racers = await target.seated(
            30, Socket, mode="race", seats=30, pegs=8, colours=10, rows=20
        )
        breaking = all_reach(racers, racers[0].version + 2)
        racers[0].send(b'{"type":"start"}')
        await breaking
        times = [await _row_of(racers, row) for row in range(1, 21)]
        print(f"  {server:13} {summed_up(times, 0)} ms for all 30 guesses of a row to reach all 30")


async def _row_of(racers: list[Socket], row: int) -> float:
    started = time.perf_counter()
    arrived = all_reach(racers, racers[0].version + len(racers))
    for seat, racer in enumerate(racers):
        racer.send(frame_of(Move(seat, 1, row, MISSES[0] * 2)))
    await arrived
    return 1000 * (time.perf_counter() - started)
