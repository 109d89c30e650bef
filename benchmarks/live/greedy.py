"""The ways in which one player can ask for a great deal, all within the rate limits."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from random import Random
from typing import Any

from benchmarks.live.visitors import Refused, Visitor
from games.engine import Rules

LARGEST = Rules(6, 10, rows=6)

Work = Callable[[], Coroutine[Any, Any, object]]


async def at_once(requests: Iterable[Awaitable[object]]) -> None:
    await asyncio.gather(*requests, return_exceptions=True)


class Greedy:
    """Each method prepares one way to be greedy, and returns the function that begins it."""

    def __init__(self, port: int, rng: Random) -> None:
        self._port, self._rng = port, rng

    async def _with_games(self, games: int, guesses: int) -> tuple[Visitor, list[str]]:
        player = Visitor(self._port)
        return player, [await player.solo(LARGEST, guesses, self._rng) for _ in range(games)]

    async def hints(self) -> Work:
        asker, (game,) = await self._with_games(1, 2)
        return lambda: at_once(asker.api("POST", f"/games/{game}/hint") for _ in range(120))

    async def outlooks(self) -> Work:
        (_, games), asker = await self._with_games(55, 5), Visitor(self._port)
        return lambda: at_once(asker.api("GET", f"/games/{game}/outlook") for game in games)

    async def solver(self) -> Work:
        both = [await self.hints(), await self.outlooks()]
        return lambda: at_once(work() for work in both)

    async def sign_ins(self) -> Work:
        # Each comes with a cookie of its own, so the server cannot tell that they are one person's.
        def attempt(number: int) -> Awaitable[object]:
            form, kind = f"username=nobody{number}&password=wrong", "x-www-form-urlencoded"
            return Visitor(self._port).send("POST /account/sign-in", form, kind)

        return lambda: at_once(map(attempt, range(30)))

    async def downloads(self) -> Work:
        player, _ = await self._with_games(55, 5)

        async def twice() -> None:
            for _ in range(2):
                await player.send("GET /account/games.json")

        return lambda: at_once(twice() for _ in range(10))

    async def party(self) -> Work:
        party = (await Visitor(self._port).api("POST", "/parties"))["id"]
        path = f"/parties/{party}/commands"
        return await self._loops(path, {"type": "join"}, {"type": "leave"})

    async def puzzles(self) -> Work:
        return await self._loops("/puzzles/next", {})

    async def _loops(self, path: str, *bodies: dict[str, str]) -> Work:
        asker = Visitor(self._port)
        await asker.api("POST", path, **bodies[0])

        async def loop() -> None:
            for body in bodies * (150 // len(bodies)):
                with suppress(Refused):
                    await asker.api("POST", path, **body)

        return lambda: at_once(loop() for _ in range(8))

    async def crawler(self) -> Work:
        (_, games), crawler = await self._with_games(8, LARGEST.rows), Visitor(self._port)
        crawler.cookies.clear()
        return lambda: at_once(crawler.send(f"GET /g/{game}/review") for game in games)
