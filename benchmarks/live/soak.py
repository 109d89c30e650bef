"""A long run of every kind of play. The target is flat memory."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

import httpx

from benchmarks.live.at_scale import SPECTATORS, paced
from benchmarks.live.duels import MISSES, SECRET
from benchmarks.live.mastermind import Mastermind

Play = Callable[[Mastermind], Awaitable[None]]
Headers = dict[str, str]


async def soak(server: str, minutes: int) -> None:
    """Watch memory over a long run of every kind of play, mostly with new players."""
    with Mastermind(server) as target:
        end, played, sizes = time.monotonic() + 60 * minutes, Counter[str](), []

        async def again_and_again(play: Play, pause: int) -> None:
            while time.monotonic() < end:
                await play(target)
                played[play.__name__.lstrip("_")] += 1
                await asyncio.sleep(pause)

        kinds = (_slow_swaps, _parties, _puzzles, _chases, _calls, await _club(target))
        others = [again_and_again(play, 4) for play in kinds]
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


async def _guests(target: Mastermind, count: int) -> list[Headers]:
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


async def _send(
    target: Mastermind, game: str, player: Headers, type: str, **fields: object
) -> None:
    await target.post(f"/games/{game}/commands", {"type": type, **fields}, player)


async def _with_code_set(target: Mastermind, mode: str) -> tuple[str, Headers, Headers]:
    maker, breaker = await _guests(target, 2)
    game = (await target.post("/games", {"mode": mode, "rounds": 1}, maker))["id"]
    await _send(target, game, breaker, "join")
    await _send(target, game, maker, "set_code", round=1, code=SECRET)
    return game, maker, breaker


async def _chases(target: Mastermind) -> None:
    game, maker, breaker = await _with_code_set(target, "chase")
    for row, code in enumerate((*MISSES[:2], SECRET), 1):
        await _send(target, game, breaker, "guess", round=1, row=row, code=code)
        await _send(target, game, maker, "answer", round=1, row=row, code=SECRET)


async def _calls(target: Mastermind) -> None:
    game, _, breaker = await _with_code_set(target, "duel")
    await _send(target, game, breaker, "guess", round=1, row=1, code=MISSES[0])
    for caller in await _guests(target, 5):
        await target.post(f"/games/{game}/calls", {"round": 1, "seat": 1, "code": SECRET}, caller)
    await _send(target, game, breaker, "guess", round=1, row=2, code=SECRET)


async def _club(target: Mastermind) -> Play:
    """Make a club with a league. Return a play in which two join, play their match and leave."""
    leader = await _account(target)
    club = await target.post("/clubs", {"name": "Class 4"}, leader)
    path, ends = f"/clubs/{club['id']}", str(datetime.now(UTC).date() + timedelta(days=7))
    terms = {"name": "Spring", "ends": ends, "mode": "swap", "rounds": 1}
    league = (await target.post(f"{path}/leagues", terms, leader))["id"]

    async def club_matches(target: Mastermind) -> None:
        pair = [await target.post("/guests", {}, {}) for _ in range(2)]
        first, second = ({"Authorization": f"Bearer {guest['token']}"} for guest in pair)
        for member in (first, second):
            await target.post("/clubs/join", {"code": club["join_code"]}, member)
        rival = {"player": pair[1]["player"]["id"]}
        game = (await target.post(f"/leagues/{league}/matches", rival, first))["id"]
        await _send(target, game, second, "join")
        for member in (first, second):
            await _send(target, game, member, "set_code", round=1, code=SECRET)
        await _send(target, game, first, "guess", round=1, row=1, code=SECRET)
        await _send(target, game, second, "resign")
        async with _browser(target, leader) as browser:
            for page in (path, f"{path}/progress", f"/leagues/{league}"):
                (await browser.get(page)).raise_for_status()
            for guest in pair:
                gone = await browser.delete(f"/api/v1{path}/members/{guest['player']['id']}")
                gone.raise_for_status()

    return club_matches


def _browser(target: Mastermind, headers: Headers) -> httpx.AsyncClient:
    site = f"http://127.0.0.1:{target.ports[0]}"
    return httpx.AsyncClient(base_url=site, headers=headers, trust_env=False, timeout=60)


async def _account(target: Mastermind) -> Headers:
    """Sign up, and return the headers that the browser then sends."""
    async with _browser(target, {}) as browser:
        await browser.get("/account/sign-up")
        form = {"name": "Teacher", "password1": "plum tart 47", "password2": "plum tart 47"}
        csrf = {"X-CSRFToken": browser.cookies["csrftoken"]}
        await browser.post("/account/sign-up", data=form, headers=csrf)
        cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
        return {"Cookie": cookies, "X-CSRFToken": browser.cookies["csrftoken"]}
