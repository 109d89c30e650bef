"""How long the next puzzle takes over HTTP, for players who answer at once.

    python -m benchmarks.puzzles

It starts a server of its own on loopback, with no stock but what one player has already seen.
The exit status is 1 if the target is missed.
"""

import sys
import time
from random import Random
from statistics import median

import httpx
from django.core.management import call_command
from django.db import connection, transaction

from benchmarks import scratch
from benchmarks.live.mastermind import Mastermind
from games import solver
from games.access import players
from games.accounts.actions.tokens import issue_token
from games.engine import Feedback, Rules
from games.puzzles import actions as puzzles
from games.solver.puzzles import try_puzzle

SEEN, TIMED = 5000, 150
MEDIAN_TARGET, WORST_TARGET = 0.1, 0.5
USUAL, STRONG = 1150, 2200


def solves(strength: float, rating: float, rng: Random) -> bool:
    return bool(rng.random() < 1 / (1 + 10 ** ((rating - strength) / 400)))


@transaction.atomic
def veteran(rng: Random) -> str:
    """Create a player who has answered every stored puzzle, and return their token."""
    now, seen = time.time(), set[str]()
    player = players.create_guest(now)
    while len(seen) < SEEN:
        made = try_puzzle(rng.uniform(USUAL - 450, USUAL), rng.getrandbits(64))
        if made and (puzzle := puzzles.keep(made, now)).id not in seen:
            seen.add(puzzle.id)
            player.puzzle_tries.create(puzzle=puzzle, rated=True, dealt_at=puzzle.created_at)
            answer = made.answer if solves(USUAL, puzzle.rating, rng) else None
            puzzles.answer(player.id, puzzle, answer, now)
    return issue_token(player, now)


def waits(client: httpx.Client, token: str, strength: float, rng: Random) -> list[float]:
    client.headers["Authorization"] = f"Bearer {token}"
    times = []
    for _ in range(TIMED):
        start = time.perf_counter()
        puzzle = client.post("/puzzles/next", json={}).raise_for_status().json()
        times.append(time.perf_counter() - start)
        rows = [(row["code"], Feedback(row["exact"], row["misplaced"])) for row in puzzle["rows"]]
        (answer,) = solver.possible_codes(Rules(**puzzle["options"]), rows, 2)
        code = answer if solves(strength, puzzle["rating"], rng) else rows[0][0]
        client.post(f"/puzzles/{puzzle['id']}/answer", json={"code": code}).raise_for_status()
    return times


def main() -> int:
    rng, missed = Random(0), False
    call_command("migrate", verbosity=0)
    cases = [(f"Has seen {SEEN:,}", veteran(rng), USUAL)]
    connection.close()
    with Mastermind("daphne", scratch.DATA_DIR) as server:
        url = f"http://127.0.0.1:{server.ports[0]}/api/v1"
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            for name, strength in (("A newcomer", USUAL), ("A very strong newcomer", STRONG)):
                cases.append((name, client.post("/guests", json={}).json()["token"], strength))
            for name, token, strength in cases:
                times = waits(client, token, strength, rng)
                middle, worst = median(times), max(times)
                print(f"{name:<24}median {1000 * middle:4.0f} ms   worst {1000 * worst:4.0f} ms")
                missed |= middle > MEDIAN_TARGET or worst > WORST_TARGET
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
