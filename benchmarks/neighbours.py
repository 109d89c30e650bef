"""What other players feel while one player asks for as much as the rate limits allow.

    python -m benchmarks.neighbours [NAME...]

It starts a server of its own on loopback, with the rate limits on. Everybody shares one address,
as in a school. Each case is measured in a busy spell between two quiet ones. The exit status is 1
if a target is missed.
"""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.live.duels import Move
from benchmarks.live.greedy import LARGEST, Greedy, Work
from benchmarks.live.mastermind import Mastermind, frame_of
from benchmarks.live.sockets import Socket, all_reach, connect
from benchmarks.live.visitors import Refused, Visitor
from games.engine import Rules, draw_code

CLASSIC = Rules(4, 6)
# This board is not reviewed unasked, so the measured games cause no work of their own.
UNREVIEWED = Rules(6, 10, rows=20)
GAMES_A_SPELL, GUESS_PAUSE = 10, 0.005
SOLVER_TRIES = 3
SOLVING = ("RROO", "YYGG", "GPOB")
# The targets are multiples of the quiet figure. The solver may take half a second in any case.
GUESS_RATIO, SOLVER_RATIO, SOLVER_SECONDS = 2, 10, 0.5
LONGEST_SETTLING = 15

Times = dict[str, list[float]]
# A probe prepares its games, and returns the function that takes the times.
Probe = Callable[[int, Times], Awaitable[Work]]
rng = Random(0)


@asynccontextmanager
async def timing(times: list[float]) -> AsyncIterator[None]:
    """Note how long the block takes. A refusal counts as taking for ever."""
    start = time.perf_counter()
    try:
        yield
        times.append(time.perf_counter() - start)
    except Refused:
        times.append(float("inf"))


async def guesses(port: int, times: Times) -> Work:
    player, sockets = Visitor(port), []
    for _ in range(GAMES_A_SPELL):
        url = f"ws://127.0.0.1:{port}/ws/games/{await player.solo(UNREVIEWED, 0, rng)}"
        sockets.append(await connect(Socket(), url, player.headers.items()))

    async def measure() -> None:
        for row in range(1, UNREVIEWED.rows + 1):
            for socket in sockets:
                await asyncio.sleep(GUESS_PAUSE)
                async with timing(times["guess"]):
                    shown = all_reach([socket], socket.version + 1)
                    socket.send(frame_of(Move(0, 1, row, draw_code(UNREVIEWED, rng))))
                    await shown
        for socket in sockets:
            socket.close()

    return measure


async def swap_to_judge(players: list[Visitor]) -> str:
    """Play a swap for the best reasoning, up to the guess that ends its round."""
    host, rival = players
    options = {"mode": "swap", "ranking": "skill", "rounds": 1}
    game = str((await host.api("POST", "/games", **options))["id"])
    await rival.command(game, type="join")
    for player in players:
        await player.command(game, type="set_code", round=1, code=SOLVING[-1])
    for player, codes in ((host, SOLVING), (rival, SOLVING[:-1])):
        for row, code in enumerate(codes, 1):
            await player.guess(game, row, code)
    return game


async def solver(port: int, times: Times) -> Work:
    player, rival = Visitor(port), Visitor(port)
    solos = [await player.solo(CLASSIC, 2, rng) for _ in range(SOLVER_TRIES)]
    swaps = [await swap_to_judge([player, rival]) for _ in range(SOLVER_TRIES)]

    async def measure() -> None:
        for solo, swap in zip(solos, swaps, strict=True):
            async with timing(times["hint"]):
                await player.api("POST", f"/games/{solo}/hint")
            async with timing(times["outlook"]):
                await rival.api("GET", f"/games/{solo}/outlook")
            async with timing(times["judging"]):
                state: Any = await rival.guess(swap, len(SOLVING), SOLVING[-1])
                while state["rounds"][0]["phase"] != "over":
                    await asyncio.sleep(0.01)
                    state = await rival.api("GET", f"/games/{swap}")

    return measure


async def review(port: int, times: Times) -> Work:
    player = Visitor(port)
    game = await player.solo(LARGEST, LARGEST.rows, rng)

    async def measure() -> None:
        async with timing(times["review"]):
            while "rounds" not in await player.api("GET", f"/games/{game}/review"):
                pass

    return measure


CASES: dict[str, tuple[Callable[[Greedy], Awaitable[Work]], Probe]] = {
    "party": (Greedy.party, guesses),
    "puzzles": (Greedy.puzzles, guesses),
    "downloads": (Greedy.downloads, guesses),
    "sign-ins": (Greedy.sign_ins, guesses),
    "hints": (Greedy.hints, guesses),
    "outlooks": (Greedy.outlooks, guesses),
    "solver": (Greedy.solver, solver),
    "crawler": (Greedy.crawler, review),
}


async def settle() -> None:
    """Wait until the server and its workers have done what they were asked."""

    def used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(True))

    for _ in range(4 * LONGEST_SETTLING):
        before = used()
        await asyncio.sleep(0.25)
        if used() - before < 0.03:
            return


async def spell(port: int, probe: Probe, times: Times, load: Work | None = None) -> None:
    measure = await probe(port, times)
    await settle()
    if load is None:
        await measure()
        return
    loading = asyncio.create_task(load())
    await asyncio.sleep(0.3)
    await measure()
    loading.cancel()
    with suppress(asyncio.CancelledError):
        await loading


def report(case: str, name: str, quiet: list[float], busy: list[float]) -> bool:
    """Print the p99 of guesses or the slowest of anything else, and return whether it will do."""
    if name == "guess":
        calm, pressed = (quantiles(each, n=100)[98] for each in (quiet, busy))
        target = GUESS_RATIO * calm
    else:
        calm, pressed = max(quiet), max(busy)
        target = max(SOLVER_RATIO * calm, SOLVER_SECONDS)
    print(
        f"{case:<10}{name:<9}{1000 * median(quiet):8.1f}{1000 * median(busy):8.1f}"
        f"{1000 * calm:10.1f}{1000 * pressed:8.1f}{pressed / calm:7.1f}"
        f"{'' if pressed <= target else '  missed'}",
        flush=True,
    )
    return pressed <= target


async def main(names: list[str]) -> int:
    if unknown := set(names) - CASES.keys():
        sys.exit(f"There is no case {', '.join(unknown)}. Choose from {', '.join(CASES)}.")
    met = []
    with Mastermind("daphne", settings={"MASTERMIND_RATE_LIMITS": "on"}) as server:
        (port,) = server.ports
        print(f"{'Ms':<19}{'Median':>16}{'p99 or slowest':>18}")
        print(f"{'':<19}{'quiet':>8}{'busy':>8}{'quiet':>10}{'busy':>8}{'ratio':>7}")
        warm = set()
        for case in names or CASES:
            greed, probe = CASES[case]
            quiet: Times = defaultdict(list)
            busy: Times = defaultdict(list)
            if probe not in warm:
                # The first use starts the solver's workers, which is not what is being measured.
                await spell(port, probe, defaultdict(list))
                warm.add(probe)
            await spell(port, probe, quiet)
            await spell(port, probe, busy, await greed(Greedy(port, rng)))
            await spell(port, probe, quiet)
            met += [report(case, name, quiet[name], busy[name]) for name in quiet]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1:])))
