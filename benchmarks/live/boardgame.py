"""A client for the peer, boardgame.io, which uses Socket.IO frames."""

import re
import secrets
import subprocess
from pathlib import Path

from pydantic_core import to_json

from benchmarks.live.duels import Duel, Move
from benchmarks.live.sockets import Socket, connect
from benchmarks.live.targets import Target, several

HOME = Path(__file__).with_name("peer")


def event(*arguments: object) -> bytes:
    return b"42/duel," + to_json(arguments)


class PeerSocket(Socket):
    VERSION = re.compile(rb'"_stateID":(\d+)')

    def __init__(self, match: str, player: str | None) -> None:
        super().__init__()
        self._sync = event("sync", match, player, None, 2)

    def on_text(self, text: bytes) -> None:
        if text.startswith(b"42"):
            super().on_text(text)
        elif text.startswith(b"0"):
            self.send(b"40/duel,")
        elif text.startswith(b"40"):
            self.send(self._sync)
        elif text == b"2":
            self.send(b"3")


class PeerDuel(Duel):
    def frame(self, move: Move, version: int) -> bytes:
        player = str(move.seat)
        made = {"type": "guess" if move.row else "setCode", "args": [move.code], "playerID": player}
        return event("update", {"type": "MAKE_MOVE", "payload": made}, version, self.id, player)


class BoardgameIo(Target):
    name = "boardgame.io"

    def start(self) -> None:
        if not (HOME / "node_modules").is_dir():
            subprocess.run(["npm", "ci", "--silent"], cwd=HOME, check=True)
        self.launch(["node", str(HOME / "server.js")], {"NODE_ENV": "production"})

    async def duel(self, spectators: int) -> Duel:
        match = secrets.token_hex(6)
        url = f"ws://127.0.0.1:{self.ports[0]}/socket.io/?EIO=4&transport=websocket"
        players = [await connect(PeerSocket(match, player), url) for player in "01"]
        watchers = await several(spectators, lambda: connect(PeerSocket(match, None), url))
        return PeerDuel(match, players + watchers)
