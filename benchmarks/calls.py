"""A crowd watches one duel, and all of them call its code within five seconds.

    python -m benchmarks.calls [SPECTATORS]

It starts a server of its own on loopback. The exit status is 1 if a target is missed.
"""

import asyncio
import json
import sys
import time
from itertools import count
from statistics import median, quantiles

from benchmarks.live.duels import Move
from benchmarks.live.mastermind import Mastermind, frame_of
from benchmarks.live.sockets import Socket, all_reach, connect
from benchmarks.live.targets import several

SECRET = "GPOB"
MISSES = ["RROO", "YYGG", "BGRP", "OBPG", *["RRRR"] * 15]
CALLING_SECONDS = 5
DRAFT_SECONDS = 0.08
GUESS_TARGET, OUTLOOK_TARGET, BYTES_TARGET = 0.1, 1.0, 50_000


class Spectator(Socket):
    """Asks for what a page asks for, and notes when each outlook comes."""

    QUERY = "?changes=1&outlook=1"

    def __init__(self) -> None:
        super().__init__()
        self.downloaded = 0
        self.outlooks: list[tuple[float, bytes]] = []

    def on_text(self, text: bytes) -> None:
        self.downloaded += len(text)
        if text.startswith(b'{"type":"outlook"'):
            self.outlooks.append((time.perf_counter(), text[:50]))
        super().on_text(text)

    def first_covered(self, version: int) -> float:
        """Return when the first outlook came that includes this version's guess."""
        versions = ((at, int(text.split(b",")[1].split(b":")[1])) for at, text in self.outlooks)
        return next((at for at, seen in versions if seen >= version), float("inf"))


async def request(port: int, line: str, token: str, body: object = None) -> bytes:
    """Send one request on a new connection. A full client would be slower than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    content = json.dumps(body) if body else ""
    writer.write(
        f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        f"Connection: close\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
    )
    answer = await asyncio.wait_for(reader.read(), 60)
    writer.close()
    return answer


async def compose(player: Socket) -> None:
    """Change the draft as fast as a page ever sends it."""
    for number in count():
        player.send(json.dumps({"type": "draft", "code": "ROYGB"[number % 5] + "___"}).encode())
        await asyncio.sleep(DRAFT_SECONDS)


async def measure(target: Mastermind, size: int) -> bool:
    game, players = await target.seated(2, Socket, mode="duel", rounds=1, rows=20)
    (maker, breaker), (port,) = players, target.ports
    tokens = [
        guest["token"] for guest in await several(size, lambda: target.post("/guests", {}, {}))
    ]
    url = f"ws://127.0.0.1:{port}/ws/games/{game}{Spectator.QUERY}"
    crowd = [Spectator() for _ in tokens]
    arriving = iter(crowd)
    await several(size, lambda: connect(next(arriving), url))
    sent: dict[int, float] = {}

    async def play(player: Socket, row: int, code: str) -> float:
        version, started = player.version + 1, time.perf_counter()
        shown = all_reach(players, version)
        player.send(frame_of(Move(0, 1, row, code)))
        await shown
        sent[version] = started
        return time.perf_counter() - started

    async def call(number: int) -> float:
        await asyncio.sleep(CALLING_SECONDS * number / size)
        started, wish = time.perf_counter(), {"round": 1, "seat": 1, "code": SECRET}
        await request(port, f"POST /api/v1/games/{game}/calls", tokens[number], wish)
        return time.perf_counter() - started

    await play(maker, 0, SECRET)
    # The first outlook starts the solver's process, which is not what is being measured.
    async with asyncio.timeout(30):
        while not crowd[-1].outlooks:
            await asyncio.sleep(0.1)
    sent.clear()
    await play(breaker, 1, MISSES[0])
    composing = asyncio.create_task(compose(breaker))
    calling = asyncio.gather(*map(call, range(size)))
    guesses = []
    for row, code in enumerate(MISSES[1:], 2):
        await asyncio.sleep(CALLING_SECONDS / len(MISSES))
        guesses.append(await play(breaker, row, code))
    calls = await calling
    composing.cancel()
    await play(breaker, len(MISSES) + 1, SECRET)
    await asyncio.sleep(2 * OUTLOOK_TARGET)

    stored = (await request(port, f"GET /api/v1/games/{game}/calls", tokens[0])).count(b'"points"')
    # One of the answer's `points` belongs to the round's best call.
    lost = size - (stored - 1)
    slowest = quantiles(guesses, n=100, method="inclusive")[98]
    outlook = max(each.first_covered(v) - at for each in crowd for v, at in sent.items())
    download = max(each.downloaded for each in crowd)
    print(f"{size:,} spectators, {len(guesses)} guesses during their calls")
    print(f"Guess: median {median(guesses):.3f} s, p99 {slowest:.3f} s (target: {GUESS_TARGET} s)")
    print(f"Call: median {median(calls):.3f} s, slowest {max(calls):.3f} s, {lost} lost")
    print(f"Guess to the last spectator's outlook: {outlook:.2f} s (target: {OUTLOOK_TARGET} s)")
    print(f"A spectator's frames in the round: {download:,} bytes (target: {BYTES_TARGET:,})")
    met = slowest < GUESS_TARGET and outlook < OUTLOOK_TARGET and download < BYTES_TARGET
    return met and not lost


async def main(size: int) -> int:
    with Mastermind("daphne") as target:
        return int(not await measure(target, size))


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000)))
