"""`make bench`: run the scenarios that are named, or the two that have a peer."""

import asyncio
import resource
import tempfile
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from benchmarks.live import against_peer, at_scale
from benchmarks.live.boardgame import BoardgameIo
from benchmarks.live.mastermind import COMMANDS, Mastermind, manage
from benchmarks.live.targets import Target

LONGEST_SCENARIO = 40 * 60
GAMES_DIR = Path(tempfile.gettempdir(), "mastermind-bench-games")


class Scenario(StrEnum):
    rate = "rate"
    fan_out = "fan-out"
    steady = "steady"
    idle = "idle"
    stored = "stored"
    race = "race"
    soak = "soak"


TITLES = {
    Scenario.rate: "Guesses a second, 50 duels at a time",
    Scenario.fan_out: "Milliseconds for a guess to reach 1,000 spectators",
    Scenario.steady: "5,000 sockets on 1,000 games, a guess in each every 10 s",
    Scenario.idle: "CPU per guess, 500 → 5,000 sockets",
    Scenario.stored: "CPU per guess, 10,000 → 100,000 stored games",
    Scenario.race: "A race of 30",
    Scenario.soak: "A ten-minute soak",
}


def main(
    scenarios: Annotated[list[Scenario] | None, typer.Argument()] = None,
    server: Annotated[
        list[str] | None, typer.Option(help="daphne or uvicorn; both by default.")
    ] = None,
    turns: Annotated[int, typer.Option(min=1, max=50)] = 7,
    cluster: Annotated[
        tuple[str, str] | None,
        typer.Option(
            help="The URLs of a scratch PostgreSQL and Redis: adds two processes on them."
        ),
    ] = None,
    games_dir: Annotated[
        Path, typer.Option(help="Where `stored` keeps its filled databases between runs.")
    ] = GAMES_DIR,
) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    servers = server or list(COMMANDS)
    for scenario in scenarios or [Scenario.rate, Scenario.fan_out]:
        if scenario in (Scenario.rate, Scenario.fan_out):
            run = _with_peer(scenario, servers, turns, cluster)
        else:
            run = _alone(scenario, servers, games_dir)
        uvloop.run(asyncio.wait_for(run, LONGEST_SCENARIO))


async def _with_peer(
    scenario: Scenario, servers: list[str], turns: int, cluster: tuple[str, str] | None
) -> None:
    targets: list[Target] = [BoardgameIo(), *map(Mastermind, servers)]
    if cluster:
        urls = {"DATABASE_URL": cluster[0], "REDIS_URL": cluster[1]}
        targets.append(Mastermind(servers[0], cluster=urls))
    measure = against_peer.guess_rate if scenario == Scenario.rate else against_peer.fan_out
    with ExitStack() as running:
        for target in targets:
            running.enter_context(target)
        await against_peer.compare(TITLES[scenario], measure, targets, turns)


async def _alone(scenario: Scenario, servers: list[str], games_dir: Path) -> None:
    print(f"\n{TITLES[scenario]}")
    for server in servers:
        match scenario:
            case Scenario.steady:
                await at_scale.steady(server)
            case Scenario.idle:
                await at_scale.idle_sockets(server)
            case Scenario.stored:
                small, large = (_filled(games_dir, games) for games in (10_000, 100_000))
                await at_scale.stored_games(server, small, large)
            case Scenario.race:
                await at_scale.race(server)
            case Scenario.soak:
                await at_scale.soak(server, minutes=10)


def _filled(games_dir: Path, games: int) -> Path:
    directory = games_dir / str(games)
    if not (directory / "filled").exists():
        manage(directory, "migrate")
        manage(directory, "fill_demo", str(games))
        (directory / "filled").touch()
    return directory


if __name__ == "__main__":
    typer.run(main)
