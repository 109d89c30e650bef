"""Our server at scale: many sockets, many stored games, a large race and a long run.

The targets are a p99 of 100 ms in 400 MB for `steady`, and flat memory for `soak`.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.live.against_peer import summed_up
from benchmarks.live.duels import MISSES, SECRET, Duel, Move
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


async def soak(server: str, minutes: int) -> None:
    """Watch memory over a long run of duels, slow games, parties and puzzles with new players."""
    with Mastermind(server) as target:
        end, played, sizes = time.monotonic() + 60 * minutes, Counter[str](), []

        async def again_and_again(
            play: Callable[[Mastermind], Awaitable[None]], pause: int
        ) -> None:
            while time.monotonic() < end:
                await play(target)
                played[play.__name__.lstrip("_")] += 1
                await asyncio.sleep(pause)

        others = [again_and_again(play, 4) for play in (_slow_swaps, _parties, _puzzles)]
        playing = asyncio.gather(*(again_and_again(_duels, 0) for _ in range(10)), *others)
        for _ in range(minutes):
            await asyncio.sleep(60)
            sizes.append(f"{target.megabytes():.0f}")
        await playing
        print(f"  {server:13} {dict(played)}; MB each minute: {' '.join(sizes)}")


async def _duels(target: Mastermind) -> None:
    duel = await target.duel(SPECTATORS)
    await paced([duel], every=0.5, guesses=24)
    duel.close()


async def _guests(target: Mastermind, count: int) -> list[dict[str, str]]:
    tokens = [(await target.post("/guests", {}, {}))["token"] for _ in range(count)]
    return [{"Authorization": f"Bearer {token}"} for token in tokens]


async def _slow_swaps(target: Mastermind) -> None:
    """Start slow swaps and leave them unfinished."""
    players = await _guests(target, 2)
    game = (await target.post("/games", {"mode": "swap", "pace": "slow"}, players[0]))["id"]
    for player in players:
        for command in ({"type": "join"}, {"type": "set_code", "round": 1, "code": SECRET}):
            await target.post(f"/games/{game}/commands", command, player)


async def _parties(target: Mastermind) -> None:
    host, *entrants = await _guests(target, 6)
    party = await target.post("/parties", {"rounds": 1, "codes": "shared"}, host)
    commands = f"/parties/{party['id']}/commands"
    for entrant in entrants:
        await target.post("/parties/join", {"pin": party["pin"]}, entrant)
    await target.post(commands, {"type": "next", "round": 1, "code": SECRET}, host)
    await asyncio.sleep(4)
    for entrant in entrants:
        game = (await target.post(commands, {"type": "join"}, entrant))["you"]["game"]
        guess = {"type": "guess", "round": 1, "row": 1, "code": SECRET}
        await target.post(f"/games/{game}/commands", guess, entrant)


async def _puzzles(target: Mastermind) -> None:
    (player,) = await _guests(target, 1)
    for _ in range(5):
        puzzle = await target.post("/puzzles/next", {}, player)
        await target.post(f"/puzzles/{puzzle['id']}/give-up", {}, player)
