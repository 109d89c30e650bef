"""A full party on loopback: how soon guesses are answered, what a phone downloads, and the awards.

Each phone holds the two sockets that the page does, and plays any code that fits its keys. It
thinks for seconds where a person takes half a minute, so the server is busier than in a real room.
The targets are 60 s to join, a p99 of 100 ms a guess, 100 KB a round, and 5 s for the awards.
"""

import argparse
import asyncio
import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import httpx
from picows import ws_connect
from pydantic_core import from_json, to_json

from benchmarks.live.mastermind import Mastermind
from benchmarks.live.sockets import Socket
from benchmarks.live.targets import several
from games import solver
from games.engine import Feedback, Rules, draw_code

RULES = Rules()
LONGEST_WAIT = 120


class Line(Socket):
    """Keeps the latest frame of each type, and counts the bytes of all."""

    def __init__(self) -> None:
        super().__init__()
        self.frames: dict[str, Any] = {}
        self.bytes = 0
        self._heard = asyncio.Event()

    def on_text(self, text: bytes) -> None:
        frame = from_json(text)
        self.frames[frame["type"]] = frame.get(frame["type"], frame)
        self.bytes += len(text)
        self._heard.set()

    async def until(self, kind: str, holds: Callable[[Any], object] = bool) -> Any:
        async with asyncio.timeout(LONGEST_WAIT):
            while kind not in self.frames or not holds(self.frames[kind]):
                assert "error" not in self.frames, self.frames["error"]
                self._heard.clear()
                await self._heard.wait()
        return self.frames[kind]


class Person:
    party: Line

    def __init__(self, http: httpx.AsyncClient, token: str) -> None:
        self._http, self._headers = http, {"Authorization": f"Bearer {token}"}

    async def post(self, path: str, **body: object) -> Any:
        answer = await self._http.post(path, json=body, headers=self._headers)
        return answer.raise_for_status().json()

    async def connect(self, path: str) -> Line:
        line, url = Line(), f"ws://127.0.0.1:{self._http.base_url.port}/ws{path}"
        await ws_connect(
            lambda: line, url, extra_headers=self._headers, websocket_handshake_timeout=LONGEST_WAIT
        )
        return line

    async def play(self, number: int, think: float, rng: Random) -> tuple[list[float], int]:
        """Play one round, and return the seconds that each guess took and the bytes received."""
        before, waits = self.party.bytes, []
        party = await self.party.until("party", lambda party: party["round"] == number)
        game = await self.connect(f"/games/{party['you']['game']}")
        await game.until("state", lambda state: state["rounds"][0]["phase"] == "breaking")
        history: list[tuple[str, Feedback]] = []
        while game.frames["state"]["status"] == "playing":
            await asyncio.sleep(rng.uniform(0.25, 1.75) * think)
            fitting = solver.possible_codes(RULES, history, RULES.size) if history else []
            code, row = rng.choice(fitting or [draw_code(RULES, rng)]), len(history) + 1
            sent = time.perf_counter()
            guess = {"type": "guess", "id": row, "round": 1, "row": row, "code": code}
            game.frames.pop("ack", None)
            game.send(to_json(guess))
            await game.until("ack")
            waits.append(time.perf_counter() - sent)
            keys = game.frames["state"]["rounds"][0]["boards"][0]["rows"][-1]
            history.append((code, Feedback(keys["exact"], keys["misplaced"])))
        await game.until("state", lambda state: state["party"]["over"])
        await self.party.until("party", partial(is_over, number))
        game.close()
        return waits, self.party.bytes - before + game.bytes


def is_over(number: int, party: Any) -> bool:
    return bool((party["round"], party["phase"]) == (number, "over"))


def milliseconds(waits: list[float]) -> str:
    cuts = statistics.quantiles(waits, n=100)
    return f"p50 {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


async def measure(http: httpx.AsyncClient, entrants: int, rounds: int, think: float) -> None:
    async def person() -> Person:
        return Person(http, (await http.post("/guests")).raise_for_status().json()["token"])

    async def entrant() -> Person:
        phone = await person()
        await phone.post("/parties/join", pin=party["pin"])
        phone.party = await phone.connect(path)
        return phone

    host, rng, every_wait = await person(), Random(1), []
    party = await host.post("/parties", rounds=rounds, clock=LONGEST_WAIT)
    path, began = f"/parties/{party['id']}", time.perf_counter()
    host.party = await host.connect(path)
    phones = await several(entrants, entrant, at_a_time=20)
    print(f"{entrants} entrants joined in {time.perf_counter() - began:.1f} s")
    for number in range(1, rounds + 1):
        playing = asyncio.gather(*(phone.play(number, think, rng) for phone in phones))
        await host.post(f"{path}/commands", type="next", round=number)
        await host.party.until("party", partial(is_over, number))
        if number == rounds:
            began = time.perf_counter()
            await host.party.until("party", lambda party: party["awards"] is not None)
            awards = time.perf_counter() - began
        played = await playing
        waits, most = [wait for own, _ in played for wait in own], max(size for _, size in played)
        every_wait += waits
        print(f"Round {number}: {milliseconds(waits)}; at most {most / 1000:.1f} KB a phone")
    print(f"All {len(every_wait)} guesses: {milliseconds(every_wait)}")
    print(f"The awards came {awards:.1f} s after the podium")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--think", type=float, default=5, help="mean seconds before a guess")
    asked = parser.parse_args()
    with Mastermind("daphne") as site:
        url = f"http://127.0.0.1:{site.ports[0]}/api/v1"
        limits = httpx.Limits(keepalive_expiry=2)
        async with httpx.AsyncClient(
            base_url=url, timeout=60, trust_env=False, limits=limits
        ) as http:
            await measure(http, asked.entrants, asked.rounds, asked.think)


if __name__ == "__main__":
    asyncio.run(main())
