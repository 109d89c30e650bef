"""An HTTP client that is light enough not to disturb the times that are taken beside it."""

import asyncio
import json
import re
from random import Random
from secrets import token_hex
from typing import Any

from games.engine import Rules, draw_code


class Refused(Exception):
    """The server answered with an error."""


class Visitor:
    """Keeps cookies as a browser does, and sends each request on a new connection."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies = {"csrftoken": token_hex(16)}

    @property
    def headers(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "X-CSRFToken": self.cookies.get("csrftoken", "")}

    async def send(self, line: str, body: str = "", kind: str = "json") -> tuple[int, bytes]:
        """Send a request such as "GET /", and return the answer's status and body."""
        headers = self.headers | {"Host": "127.0.0.1", "Content-Type": f"application/{kind}"}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            request = f"{line} HTTP/1.0\r\n{head}Content-Length: {len(body)}\r\n\r\n{body}"
            writer.write(request.encode())
            top, _, content = (await asyncio.wait_for(reader.read(), 60)).partition(b"\r\n\r\n")
        finally:
            writer.close()
        self.cookies.update(re.findall(r"(?i)set-cookie: *(\w+)=(\w+)", top.decode()))
        return int(top.split()[1]), content

    async def api(self, method: str, path: str, **body: object) -> Any:
        status, content = await self.send(f"{method} /api/v1{path}", json.dumps(body))
        if status >= 400:
            raise Refused(f"{status} from {path}: {content.decode()}")
        return json.loads(content)

    async def solo(self, rules: Rules, guesses: int, rng: Random) -> str:
        """Start a solo game, make this many random guesses, and return the game's id."""
        board = {"pegs": rules.pegs, "colours": rules.colours, "rows": rules.rows}
        game = (await self.api("POST", "/games", mode="solo", **board))["id"]
        for row in range(1, guesses + 1):
            await self.guess(game, row, draw_code(rules, rng))
        return str(game)

    async def guess(self, game: str, row: int, code: str) -> Any:
        return await self.command(game, type="guess", round=1, row=row, code=code)

    async def command(self, game: str, **command: object) -> Any:
        return await self.api("POST", f"/games/{game}/commands", **command)
