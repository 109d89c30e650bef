"""Our server, with its shipped durability. Rate limits are off unless they are asked for."""

import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Mapping
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from pydantic_core import to_json

from benchmarks.live.duels import Duel, Move
from benchmarks.live.sockets import Socket, all_reach, connect
from benchmarks.live.targets import Target, several
from benchmarks.sites import MASTERMIND, environment, manage

COMMANDS = {
    "daphne": [*MASTERMIND, "serve", "--port"],
    "uvicorn": [
        *(sys.executable, "-m", "uvicorn", "mastermind_site.asgi:application"),
        *("--log-level", "warning", "--ws-per-message-deflate", "false", "--port"),
    ],
}


def frame_of(move: Move) -> bytes:
    place = {"type": "guess", "row": move.row} if move.row else {"type": "set_code"}
    return to_json({"id": move.row, **place, "round": move.round, "code": move.code})


class OurDuel(Duel):
    def frame(self, move: Move, version: int) -> bytes:
        return frame_of(move)


class Mastermind(Target):
    """Our server as a target, run on a copy of `data`. With `cluster`, several processes run.

    Each game's sockets are split between the processes, unless they are `routed` to one.
    """

    def __init__(
        self,
        server: str,
        data: Path | None = None,
        cluster: Mapping[str, str] | None = None,
        checkout: Path | None = None,
        processes: int = 2,
        routed: bool = False,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__()
        self.name = f"2 × {server}" if cluster else checkout.name if checkout else server
        # The safe path keeps Python from importing this checkout first.
        self._source = {"PYTHONPATH": str(checkout), "PYTHONSAFEPATH": "1"} if checkout else {}
        self._server, self._data, self._cluster = server, data, cluster or {}
        self.directory = Path(tempfile.mkdtemp(prefix="mastermind-bench-"))
        self._http = httpx.AsyncClient(
            timeout=60, trust_env=False, limits=httpx.Limits(keepalive_expiry=2)
        )
        self._turn = count()
        self._settings = settings or {}
        self._count, self._routed = processes if cluster else 1, routed

    def start(self) -> None:
        if self._data:
            shutil.copytree(self._data, self.directory, dirs_exist_ok=True)
        settings = {**self._cluster, **self._source, **self._settings}
        manage(self.directory, "migrate", env=settings)
        for _ in range(self._count):
            self.launch(COMMANDS[self._server], {**environment(self.directory), **settings})

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        shutil.rmtree(self.directory)

    async def duel(self, spectators: int) -> Duel:
        game, players = await self.seated(2, Socket, mode="duel")
        return OurDuel(
            game, players + await several(spectators, lambda: self._socket(game, {}, Socket))
        )

    async def seated(
        self, size: int, kind: type[Socket], **options: object
    ) -> tuple[str, list[Socket]]:
        """Create a game, and seat and connect its players."""
        tokens = [(await self.post("/guests", {}, {}))["token"] for _ in range(size)]
        host, *others = [{"Authorization": f"Bearer {token}"} for token in tokens]
        game = (await self.post("/games", options, host))["id"]
        sockets = [await self._socket(game, host, kind)]
        for headers in others:
            sockets.append(socket := await self._socket(game, headers, kind))
            seated = all_reach(sockets, socket.version + 1)
            socket.send(b'{"type":"join"}')
            await seated
        return game, sockets

    async def post(self, path: str, body: object, headers: dict[str, str]) -> Any:
        url = f"http://127.0.0.1:{self.ports[0]}/api/v1{path}"
        return (await self._http.post(url, json=body, headers=headers)).raise_for_status().json()

    async def _socket(self, game: str, headers: dict[str, str], kind: type[Socket]) -> Socket:
        port = self.ports[(hash(game) if self._routed else next(self._turn)) % len(self.ports)]
        url = f"ws://127.0.0.1:{port}/ws/games/{game}{kind.QUERY}"
        return await connect(kind(), url, headers.items())

    def secret(self, game: str) -> str:
        """Return the latest round's secret, read straight from the database."""
        query = "SELECT secret FROM games_round WHERE game_id = ? ORDER BY number DESC"
        with closing(sqlite3.connect(self.directory / "mastermind.sqlite3")) as database:
            return str(database.execute(query, [game]).fetchone()[0])
