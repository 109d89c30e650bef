"""The inbox, the home page and the lobby, with many stored games and many slow ones open.

    python -m benchmarks.inbox [--games 100000] [--slow 10000] [--repeats 21]

Requests are made as in `benchmarks.pages`. The exit status is 1 if a median is over 50 ms, or if
a full inbox takes more queries than one with a single item.
"""

import argparse
import os
import sys
import time
from random import Random
from statistics import median

from django.db import connection, transaction
from django.db.models import Count
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import scratch
from benchmarks.pages import browser_of
from games import engine, models, store
from games.engine import Game, Person
from games.inbox.actions import items
from games.models.fields import new_id
from games.runtime import clock

TARGET_MS = 50
HOUR = 60 * 60


def slow_swap(first: Person, second: Person, at: float, rng: Random) -> Game:
    """Return a slow swap in which both players have set a code and made three guesses."""
    options = engine.choose_options("swap", pace="slow")
    game = engine.new_game(new_id(), options, first, at, rng)
    game = engine.apply(game, second, engine.Join(), at, rng)
    guesses = (engine.Guess(1, row, code) for row, code in enumerate(("RROO", "YYGG", "BBPP"), 1))
    commands: list[engine.SetCode | engine.Guess] = [engine.SetCode(1, "GPOB"), *guesses]
    for command in commands:
        for person in (first, second):
            game = engine.apply(game, person, command, at, rng)
    return game


def open_slow_games(count: int) -> dict[str, str]:
    """Store slow games, and return three players with different numbers of games waiting."""
    by_games = models.Player.objects.filter(bot="").annotate(games=Count("seats"))
    people = [player.person for player in by_games.order_by("games")]
    busiest, few, one = people.pop(), people.pop(len(people) // 2), people.pop(len(people) // 2)
    rng, at = Random(1), clock.now() - HOUR
    pairs = [[own, rng.choice(people)] for own in [one] + [few] * 5 + [busiest] * 50]
    pairs += [rng.sample(people, 2) for _ in range(count - len(pairs))]
    with transaction.atomic():
        fresh = [(None, slow_swap(first, second, at, rng)) for first, second in pairs]
        store.save(fresh)
        items.follow(fresh, (), at)
    return {"1 item": one.id, "5 items": few.id, "50 items, the busiest player": busiest.id}


def measure(browser: Client, path: str, repeats: int) -> tuple[float, float, int]:
    """Return the median wall and CPU milliseconds, and the number of queries."""
    with CaptureQueriesContext(connection) as queries:
        assert browser.get(path).status_code == 200, path
    count, wall, cpu = len(queries), [], []
    for _ in range(repeats):
        connection.close()
        started, used = time.perf_counter(), time.process_time()
        browser.get(path)
        wall.append(1000 * (time.perf_counter() - started))
        cpu.append(1000 * (time.process_time() - used))
    return median(wall), median(cpu), count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--slow", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=21)
    options = parser.parse_args()
    scratch.fill(options.games)
    players = open_slow_games(options.slow)
    requests: list[tuple[str, str | None, str]] = [
        ("The lobby", None, "/api/v1/lobby"),
        ("Home, a newcomer", None, "/"),
    ]
    for name, path in {"Inbox": "/api/v1/me/inbox", "Home": "/"}.items():
        requests += [(f"{name}, {size}", player, path) for size, player in players.items()]

    print(f"{models.Game.objects.count():,} games, {options.slow:,} of them slow and open.")
    print("| Request | ms | Processor ms | Queries |\n| --- | --- | --- | --- |")
    slowest, inbox_queries = 0.0, []
    for name, player, path in requests:
        wall, cpu, queries = measure(browser_of(player), path, options.repeats)
        print(f"| {name} | {wall:.0f} | {cpu:.0f} | {queries} |", flush=True)
        slowest = max(slowest, wall)
        if path.endswith("inbox"):
            inbox_queries.append(queries)
    print(f"Load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    # A full inbox also counts the items that it leaves out.
    sys.exit(slowest > TARGET_MS or max(inbox_queries) > min(inbox_queries) + 1)


if __name__ == "__main__":
    main()
