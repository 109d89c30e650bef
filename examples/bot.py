"""A bot that plays a duel, a swap, a chase or a race, and comes back after a lost connection.

pip install httpx websockets
python examples/bot.py GAME_LINK
"""

import argparse
import asyncio
import json
import random
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

Json = dict[str, Any]

LINK = re.compile(r"(https?://)?([\w.:\[\]-]+)/g/([a-z0-9]+)", re.IGNORECASE)
# After these refusals the same request may work later.
TRY_AGAIN = ("unavailable", "rate_limited")
# After these close codes a socket is no use: the token or the game is gone, or a limit was passed.
STOP = (4401, 4404, 1008)


def keys(secret: str, guess: str) -> tuple[int, int]:
    exact = sum(a == b for a, b in zip(secret, guess, strict=False))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(secret))
    return exact, shared - exact


def fitting(options: Json, rows: list[Json], start: str = "") -> Iterator[str]:
    """Yield the codes that agree with every row, in a random order.

    A code grows peg by peg, and is dropped once it cannot fit, so a large board is never listed.
    """
    holes = options["pegs"] - len(start)
    for row in rows:
        exact, misplaced = keys(start, row["code"])
        lacking = row["exact"] - exact, row["exact"] + row["misplaced"] - exact - misplaced
        if not all(0 <= count <= holes for count in lacking):
            return
    if not holes:
        yield start
        return
    for colour in random.sample("ROYGBPWKCM"[: options["colours"]], options["colours"]):
        if options["repeats"] or colour not in start:
            yield from fitting(options, rows, start + colour)


def escape(options: Json, board: Json) -> str:
    """Return the code to move to in a chase: one whose keys leave the most codes possible."""
    codes = list(islice(fitting(options, board["rows"]), 300))
    sizes = Counter(keys(code, board["pending"]) for code in codes)
    return max(codes, key=lambda c: (c != board["pending"], sizes[keys(c, board["pending"])]))


def next_command(state: Json) -> Json | None:
    you, options, number = state["you"], state["options"], len(state["rounds"])
    if not number or state["rounds"][-1]["phase"] == "over":
        return None if state["seats"][you]["ready"] else {"type": "ready", "round": number + 1}
    current = state["rounds"][-1]
    for board in current["boards"]:
        row = {"round": number, "row": len(board["rows"]) + 1}
        if you in (current["maker"], board["maker"]):
            if current["phase"] == "setting" and not state["seats"][you]["code_set"]:
                return {"type": "set_code", "round": number, "code": next(fitting(options, []))}
            if board["pending"]:
                return {"type": "answer", **row, "code": escape(options, board)}
        mine = (current["phase"], board["seat"], board["status"]) == ("breaking", you, "open")
        if mine and not board["pending"]:
            return {"type": "guess", **row, "code": next(fitting(options, board["rows"]))}
    return None


def post(site: httpx.Client, path: str, body: Json) -> Json:
    """Send a request, repeating it for up to a minute if the site is away. Exit on a refusal."""
    for _ in range(30):
        try:
            answer: Json = site.post(f"/api/v1{path}", json=body).json()
        except (httpx.TransportError, json.JSONDecodeError) as error:
            print(f"{site.base_url} did not answer: {error}", file=sys.stderr)
        else:
            if "error" not in answer:
                return answer
            if answer["error"]["code"] not in TRY_AGAIN:
                sys.exit(answer["error"]["message"])
        time.sleep(2)
    sys.exit("The site is not answering.")


async def play(address: str, headers: dict[str, str]) -> Json | None:
    """Play over one connection. Return the last state, or None if another connection is needed."""
    sent = None
    # Over HTTPS, the simpler `websockets.sync` now and then hangs or breaks while it connects.
    async with connect(address, additional_headers=headers) as socket:
        async for text in socket:
            frame = json.loads(text)
            if frame["type"] == "error" and frame["error"]["code"] in TRY_AGAIN:
                return None
            if frame["type"] != "state":
                continue
            state: Json = frame["state"]
            if state["status"] in ("finished", "aborted") or state["you"] is None:
                return state
            # A large board takes a while, and the socket must answer pings in the meantime.
            command = await asyncio.to_thread(next_command, state)
            # Several states can ask for one move, and it is sent only once.
            move = command and (command["type"], command["round"], command.get("row"))
            if move and move != sent:
                await socket.send(json.dumps(command))
            sent = move
    return None


def play_to_the_end(address: str, headers: dict[str, str]) -> Json:
    """Keep connecting until the game ends. A connection starts with the whole state."""
    while True:
        try:
            if state := asyncio.run(play(address, headers)):
                return state
        except (OSError, WebSocketException) as error:
            if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code in STOP:
                sys.exit(f"The site closed the connection with code {error.rcvd.code}.")
            print(f"Reconnecting: {error}", file=sys.stderr)
        time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Join a game of Mastermind, and play it.")
    parser.add_argument("link", nargs="+", help="the game's link, or a message that has it")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--entry", help="the code of an entry link, for a private site")
    arguments = parser.parse_args()
    if not (link := LINK.search(" ".join(arguments.link))):
        parser.error("that is not a game's link, which looks like https://example.org/g/abc123")
    scheme, host, game = (part.lower() for part in link.groups(""))
    # An address bar hides the scheme. A site with a port in its address is rarely on HTTPS.
    scheme = scheme or ("http://" if ":" in host else "https://")

    with httpx.Client(base_url=scheme + host, timeout=20) as site:
        entry = {"entry": arguments.entry} if arguments.entry else {}
        guest = post(site, "/guests", {"name": arguments.name, "program": True, **entry})
        headers = {"Authorization": f"Bearer {guest['token']}"}
        site.headers.update(headers)
        post(site, f"/games/{game}/commands", {"type": "join"})
    state = play_to_the_end(f"{scheme.replace('http', 'ws')}{host}/ws/games/{game}", headers)
    print("I won." if state["winners"] == [state["you"]] else "I did not win.")


if __name__ == "__main__":
    # Ctrl-C ends the bot at once. Python's own handler would wait for a search to finish.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    main()
