"""`make bench`: run the scenarios that are named, or the two that have a peer."""

import asyncio
import gc
import resource
from collections.abc import Awaitable
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from benchmarks.live import against_peer, at_scale, processes, soak, weight
from benchmarks.live.boardgame import BoardgameIo
from benchmarks.live.mastermind import COMMANDS, Mastermind
from benchmarks.live.targets import Target
from benchmarks.sites import filled

LONGEST_SCENARIO = 40 * 60


class Scenario(StrEnum):
    rate = "rate"
    fan_out = "fan-out"
    steady = "steady"
    idle = "idle"
    stored = "stored"
    race = "race"
    soak = "soak"
    download = "download"
    home = "home"
    arrival = "arrival"
    processes = "processes"


TITLES = {
    Scenario.rate: "Guesses a second, 50 duels at a time",
    Scenario.fan_out: "Milliseconds for a guess to reach 1,000 spectators",
    Scenario.steady: "10,000 sockets on 2,000 games, a guess in each every 10 s",
    Scenario.idle: "CPU per guess, 500 → 5,000 sockets",
    Scenario.stored: "CPU per guess, 10,000 → 100,000 stored games",
    Scenario.race: "A race of 30",
    Scenario.soak: "A thirty-minute soak",
    Scenario.download: "A page's download in a race of 30",
    Scenario.home: "An open home page on a busy site",
    Scenario.arrival: "A guess while 1,000 spectators arrive at once",
    Scenario.processes: "Guesses a second, and CPU a guess with the database's",
}


def main(
    scenarios: Annotated[list[Scenario] | None, typer.Argument()] = None,
    server: Annotated[
        list[str] | None, typer.Option(help="daphne or uvicorn; both by default.")
    ] = None,
    turns: Annotated[int, typer.Option(min=1, max=50)] = 7,
    cluster: Annotated[
        tuple[str, str] | None,
        typer.Option(help="The URLs of a scratch PostgreSQL and Redis, for `processes`."),
    ] = None,
    against: Annotated[
        Path | None, typer.Option(help="Another checkout, whose server takes turns with these.")
    ] = None,
) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    servers = server or list(COMMANDS)
    for scenario in scenarios or [Scenario.rate, Scenario.fan_out]:
        if scenario in (Scenario.rate, Scenario.fan_out):
            _run(_with_peer(scenario, servers, turns, against))
        elif scenario == Scenario.processes:
            if not cluster:
                raise typer.BadParameter("processes needs --cluster.")
            print(f"\n{TITLES[scenario]}")
            urls = {"DATABASE_URL": cluster[0], "REDIS_URL": cluster[1]}
            _run(processes.compare(servers[0], urls, turns))
        else:
            print(f"\n{TITLES[scenario]}")
            for name in servers:
                _run(_alone(scenario, name))


def _run(work: Awaitable[None]) -> None:
    """Run a scenario on a new event loop, so that no socket of an earlier server remains."""
    uvloop.run(asyncio.wait_for(work, LONGEST_SCENARIO))
    gc.collect()


async def _with_peer(
    scenario: Scenario,
    servers: list[str],
    turns: int,
    against: Path | None,
) -> None:
    targets: list[Target] = [BoardgameIo(), *map(Mastermind, servers)]
    if against:
        targets.append(Mastermind(servers[0], checkout=against.resolve()))
    measure = against_peer.guess_rate if scenario == Scenario.rate else against_peer.fan_out
    with ExitStack() as running:
        for target in targets:
            running.enter_context(target)
        await against_peer.compare(TITLES[scenario], measure, targets, turns)


async def _alone(scenario: Scenario, server: str) -> None:
    match scenario:
        case Scenario.steady:
            await at_scale.steady(server)
        case Scenario.idle:
            await at_scale.idle_sockets(server)
        case Scenario.stored:
            await at_scale.stored_games(server, filled(10_000), filled(100_000))
        case Scenario.race:
            await at_scale.race(server)
        case Scenario.soak:
            await soak.soak(server, minutes=30)
        case Scenario.download:
            await weight.race_download(server)
        case Scenario.home:
            await weight.home_page(server)
        case Scenario.arrival:
            await weight.arrival(server)


if __name__ == "__main__":
    typer.run(main)
