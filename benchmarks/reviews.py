"""How much slower a guess is while twenty reviews of the largest board are being worked out.

    python -m benchmarks.reviews

It starts a server of its own on loopback. The exit status is 1 if the target is missed.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice, takewhile
from random import Random
from statistics import median, quantiles
from typing import Any

import httpx

from benchmarks.live.mastermind import Mastermind
from games.engine import Rules, draw_code

REVIEWS = 20
LARGEST = Rules(6, 10, rows=7)
IDLE_GUESSES = 300
# This is the highest allowed ratio of the median guess during reviews to that when idle.
TARGET = 2.0
LONGEST_WAIT = 600


@contextmanager
def guest_of_a_new_server() -> Iterator[httpx.Client]:
    with Mastermind("daphne") as server:
        url = f"http://127.0.0.1:{server.ports[0]}/api/v1"
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            client.headers["Authorization"] = f"Bearer {post(client, '/guests')['token']}"
            yield client


def post(client: httpx.Client, path: str, **body: object) -> Any:
    return client.post(path, json=body).raise_for_status().json()


def play(client: httpx.Client, rules: Rules, rng: Random) -> tuple[str, list[float]]:
    """Play a solo game of random guesses, and return its id and each guess's seconds."""
    board = {"pegs": rules.pegs, "colours": rules.colours, "rows": rules.rows}
    state, times = post(client, "/games", mode="solo", **board), list[float]()
    while state["status"] == "playing":
        guess = {"type": "guess", "round": 1, "row": len(times) + 1, "code": draw_code(rules, rng)}
        start = time.perf_counter()
        state = post(client, f"/games/{state['id']}/commands", **guess)
        times.append(time.perf_counter() - start)
    return state["id"], times


def guess_times(client: httpx.Client, rng: Random) -> Iterator[float]:
    # This board is not reviewed automatically, so the idle server stays idle.
    while True:
        yield from play(client, Rules(5, 8), rng)[1]


def await_review(client: httpx.Client, game: str) -> None:
    deadline = time.monotonic() + LONGEST_WAIT
    while (answer := client.get(f"/games/{game}/review").raise_for_status()).status_code == 202:
        if time.monotonic() > deadline:
            raise TimeoutError(f"No review of {game} in {LONGEST_WAIT} s")
        time.sleep(int(answer.headers["Retry-After"]))


def describe(name: str, times: list[float]) -> None:
    middle, slow = 1000 * median(times), 1000 * quantiles(times, n=20)[-1]
    print(f"{name:<20}median {middle:6.1f} ms   95th percentile {slow:6.1f} ms   n = {len(times)}")


def main() -> int:
    rng = Random(0)
    with guest_of_a_new_server() as client, ThreadPoolExecutor(REVIEWS) as askers:
        games = [play(client, LARGEST, rng)[0] for _ in range(REVIEWS)]
        idle = list(islice(guess_times(client, rng), IDLE_GUESSES))
        start = time.perf_counter()
        reviews = [askers.submit(partial(await_review, client, game)) for game in games]
        busy = list(
            takewhile(lambda _: not all(r.done() for r in reviews), guess_times(client, rng))
        )
        took = time.perf_counter() - start
        for review in reviews:
            review.result()
    describe("Idle server", idle)
    describe("During the reviews", busy)
    ratio = median(busy) / median(idle)
    print(f"Ratio {ratio:.2f} (target {TARGET}). All {REVIEWS} reviews were ready in {took:.1f} s.")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
