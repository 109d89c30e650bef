"""How soon a Classic outlook follows its row, and what a crowd of spectators costs.

    python -m benchmarks.outlook

It starts a server of its own on loopback. The exit status is 1 if a target is missed.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

import httpx

from benchmarks.reviews import guest_of_a_new_server, post
from games import engine, solver
from games.watching import analysis as outlook
from games.workers import pools
from games.workers.tasks import history_of

GAMES = 30
SPECTATORS = 1000
TARGET = 0.3
CLASSIC = engine.Rules()


def delays(player: httpx.Client, spectator: httpx.Client, seed: bytes) -> Iterator[float]:
    """Play a game as the `medium` bot, and yield the seconds from each guess to its outlook."""
    state = post(player, "/games", mode="solo")
    path = f"/games/{state['id']}"
    spectator.get(f"{path}/outlook").raise_for_status()
    while state["status"] == "playing":
        history = history_of(state["rounds"][0]["boards"][0])
        code = solver.bot_guess(CLASSIC, history, "medium", seed)
        start = time.perf_counter()
        guess = {"type": "guess", "round": 1, "row": len(history) + 1, "code": code}
        state = post(player, f"{path}/commands", **guess)
        spectator.get(f"{path}/outlook").raise_for_status()
        if state["status"] == "playing":
            yield time.perf_counter() - start


def computations() -> Iterator[int]:
    """Yield how many worker tasks each row causes when the whole crowd asks at once."""
    ada, rng = engine.Person("ada", "Ada"), Random(0)
    game = engine.new_game("g", engine.choose_options("solo"), ada, 0, rng, secret="GPOB")
    outlook.outlook_of(game, engine.SPECTATOR, 0)
    with ThreadPoolExecutor(SPECTATORS) as crowd:
        for row, code in enumerate(["RROO", "YYGG", "BGRP", "GOPB"], 1):
            game = engine.apply(game, ada, engine.Guess(1, row, code), 0, rng)
            with patch.object(pools.outlooks, "submit", wraps=pools.outlooks.submit) as submit:
                viewers = [engine.SPECTATOR] * SPECTATORS
                list(crowd.map(outlook.outlook_of, [game] * SPECTATORS, viewers, [0] * SPECTATORS))
            yield submit.call_count


def main() -> int:
    with (
        guest_of_a_new_server() as player,
        httpx.Client(base_url=player.base_url, timeout=60, trust_env=False) as spectator,
    ):
        times = [delay for n in range(GAMES) for delay in delays(player, spectator, bytes([n]))]
    # This process has no database, and so no connection to give back.
    with patch("games.runtime.database.release"):
        counts = list(computations())
    middle, slow = median(times), quantiles(times, n=20)[-1]
    print(f"Row to outlook, over {len(times)} rows: median {middle * 1000:.0f} ms, ", end="")
    print(f"95th percentile {slow * 1000:.0f} ms (target: median {TARGET * 1000:.0f} ms)")
    print(f"Computations for each row with {SPECTATORS:,} spectators: {counts} (target: 1)")
    return int(middle > TARGET or set(counts) != {1})


if __name__ == "__main__":
    sys.exit(main())
