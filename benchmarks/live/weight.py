"""What a phone downloads, and what a crowd's arrival costs the players.

The targets are 300 KB a round and at most 1.2 times the CPU in round 10 for `download`, 1 KB a
second for `home`, and 100 ms for `arrival`.
"""

import asyncio
import multiprocessing
import re
import time
from multiprocessing.synchronize import Event
from statistics import median

import uvloop

from benchmarks.live.duels import Move
from benchmarks.live.mastermind import Mastermind, frame_of
from benchmarks.live.sockets import Socket, all_reach, connect
from benchmarks.live.targets import several

RACERS, ROUNDS, ROWS = 30, 10, 6
CROWD = 1000


class Page(Socket):
    """A socket that asks for diffs, as a page does, and counts the bytes that it receives."""

    QUERY = "?changes=1"
    VERSION = re.compile(rb'(?:^\{"type":"state".*?"version":|\["state","version"\],)(\d+)')
    received = 0

    def on_text(self, text: bytes) -> None:
        self.received += len(text) + 4
        super().on_text(text)


class LobbyPage(Page):
    def on_text(self, text: bytes) -> None:
        # The first frame comes once, however long the page is open.
        if self.version == 0:
            self.received += len(text) + 4
        Socket.on_text(self, b'{"type":"state","version":0}')


async def race_download(server: str) -> None:
    """Measure a race's download. Everyone solves on row six, and no two guesses share a frame."""
    with Mastermind(server) as target:
        game, racers = await target.seated(RACERS, Page, mode="race", seats=RACERS, rounds=ROUNDS)
        sizes, costs = [], []
        for number in range(1, ROUNDS + 1):
            before = _received(racers[0])
            # The version rises once for each ready racer, and once when the countdown ends.
            breaking = all_reach(racers, racers[0].version + RACERS + 1)
            for racer in racers:
                racer.send(b'{"type":"ready","round":%d}' % number)
            await breaking
            secret, cpu = target.secret(game), target.cpu_seconds()
            for row in range(1, ROWS + 1):
                miss = ("O" if secret[0] == "R" else "R") + secret[1:]
                for seat, racer in enumerate(racers):
                    arrived = all_reach(racers, racer.version + 1)
                    racer.send(frame_of(Move(seat, number, row, secret if row == ROWS else miss)))
                    await arrived
            costs.append(1000 * (target.cpu_seconds() - cpu) / (RACERS * ROWS))
            sizes.append((_received(racers[0]) - before) / 1000)
        print(f"  {server:13} KB a round: {' '.join(f'{size:.0f}' for size in sizes)}")
        print(f"  {'':13} ms of CPU a guess: {' '.join(f'{cost:.1f}' for cost in costs)}")
        print(f"  {'':13} last round over first: {costs[-1] / costs[0]:.2f} ×")


def _received(socket: Socket) -> int:
    assert isinstance(socket, Page)
    return socket.received


async def home_page(server: str, seconds: int = 40) -> None:
    """Measure the home page's download during sixty duels, each with a guess a second."""
    with Mastermind(server) as target:
        await target.duels(30, spectators=0)
        end = time.monotonic() + seconds

        async def keep_playing(delay: float) -> None:
            await asyncio.sleep(delay)
            while time.monotonic() < end:
                duel = await target.duel(spectators=0)
                for _ in range(24):
                    await asyncio.sleep(1 if time.monotonic() < end else 0)
                    await duel.guess()
                duel.close()

        lobby = f"ws://127.0.0.1:{target.ports[0]}/ws/lobby"
        pages = [await connect(LobbyPage(), lobby + q) for q in ("?changes=1&boards=5", "")]
        started = time.monotonic()
        await asyncio.gather(*(keep_playing(n / 5) for n in range(60)))
        light, whole = (_received(page) / (time.monotonic() - started) / 1000 for page in pages)
        print(f"  {server:13} {light:.2f} KB a second; as whole frames, {whole:.1f}")


async def arrival(server: str) -> None:
    """Time guesses while a crowd connects. It runs in another process, to spare the timing."""
    with Mastermind(server) as target:
        duel = await target.duel(spectators=0)
        await duel.guess()
        spawn = multiprocessing.get_context("spawn")
        knocking, seated = spawn.Event(), spawn.Event()
        url = f"ws://127.0.0.1:{target.ports[0]}/ws/games/{duel.id}"
        crowd = spawn.Process(target=_arrive, args=(url, knocking, seated), daemon=True)
        crowd.start()
        await asyncio.to_thread(knocking.wait, 60)
        started, times = time.perf_counter(), list[float]()
        while not seated.is_set() and len(times) < 20:
            times.append(1000 * await duel.guess())
            await asyncio.sleep(0.1)
        await asyncio.to_thread(seated.wait, 60)
        crowd.terminate()
        print(
            f"  {server:13} median {median(times):.0f} ms, worst {max(times):.0f} ms of "
            f"{len(times)} guesses; all had arrived after {time.perf_counter() - started:.1f} s"
        )


def _arrive(url: str, knocking: Event, seated: Event) -> None:
    async def all_at_once() -> None:
        knocking.set()
        await several(CROWD, lambda: connect(Page(), url + Page.QUERY), at_a_time=CROWD)
        seated.set()
        await asyncio.sleep(60)

    uvloop.run(all_at_once())
