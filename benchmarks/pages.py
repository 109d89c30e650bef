"""How long profiles, histories and the leaderboard take with many stored games.

    python -m benchmarks.pages [--games 100000] [--repeats 21]

Each page goes through the whole of Django on a new database connection, as it does when served,
but over no network. The peer is the rules page, which reads no game.
The exit status is 1 if a page's median is over the target.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from django.db import connection
from django.db.models import Count
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import scratch
from games import models, store
from games.access.identity import GUEST_KEY
from games.records.queries.figures import LOSSES_OVER
from games.records.queries.history import GAMES_A_PAGE
from games.reviews.actions.reviews import store_review
from games.workers.tasks import work_out

TARGET_MS = 100


class Page(NamedTuple):
    name: str
    path: str
    browser: Client


class Timing(NamedTuple):
    wall_ms: float
    cpu_ms: float


def review_latest(player: str) -> None:
    """Review the player's latest games. Demo games have no reviews, so the chart would be empty."""
    classic = models.Game.objects.filter(seats__player=player, status="finished", pegs=4, colours=6)
    latest = classic.order_by("-created_at").values_list("id", "review")[:LOSSES_OVER]
    for game in store.load(game_id for game_id, review in latest if not review).values():
        store_review(game, work_out(game))


def browser_of(player: str | None) -> Client:
    browser = Client(headers={"host": "localhost", "accept-encoding": "gzip"})
    if player:
        session = browser.session
        session[GUEST_KEY] = player
        session.save()
    return browser


def pages() -> Iterator[Page]:
    stranger = browser_of(None)
    yield Page("rules (the peer)", "/rules", stranger)
    yield Page("leaderboard", "/leaderboard", stranger)
    seats = models.Seat.objects.filter(player__bot="", player__user=None, player__erased=False)
    players = list(seats.values_list("player").annotate(games=Count("id")).order_by("games"))
    for kind, (player, games) in {"median": players[len(players) // 2], "top": players[-1]}.items():
        review_latest(player)
        own, path, who = browser_of(player), f"/players/{player}", f"{kind} player ({games:,})"
        deep = max(1, games * 9 // 10 // GAMES_A_PAGE)
        yield Page(f"{who}: own profile", path, own)
        yield Page(f"{who}: public profile", path, stranger)
        yield Page(f"{who}: all-time record", f"{path}/record", own)
        yield Page(f"{who}: history", f"{path}/games", own)
        yield Page(f"{who}: old history", f"{path}/games?page={deep}", own)
        yield Page(f"{who}: drawn races", f"{path}/games?kind=race&result=drawn", own)


def fetch(page: Page) -> Timing:
    connection.close()
    wall, cpu = time.perf_counter(), time.process_time()
    response = page.browser.get(page.path)
    if response.status_code != 200:
        sys.exit(f"{page.path} answered {response.status_code}.")
    return Timing(1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu))


def count_queries(page: Page) -> int:
    with CaptureQueriesContext(connection) as queries:
        page.browser.get(page.path)
    return len(queries)


def report(measured: list[Page], repeats: int, target_ms: int, heading: str) -> bool:
    """Time the pages in turns, to spread noise evenly. Return whether all meet the target."""
    queries = [count_queries(page) for page in measured]
    turns = [[fetch(page) for page in measured] for _ in range(repeats)]
    walls = [median(timing.wall_ms for timing in each) for each in zip(*turns, strict=True)]
    cpus = [median(timing.cpu_ms for timing in each) for each in zip(*turns, strict=True)]
    print(f"{heading:<42}{'queries':>8}{'ms':>8}{'CPU ms':>8}{'× peer':>8}")
    for page, count, wall, cpu in zip(measured, queries, walls, cpus, strict=True):
        verdict = f"  MISSED {target_ms} ms" if wall > target_ms else ""
        print(f"{page.name:<42}{count:>8}{wall:>8.1f}{cpu:>8.1f}{wall / walls[0]:>8.1f}{verdict}")
    return all(wall <= target_ms for wall in walls)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time profiles, histories and the leaderboard.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=21)
    arguments = parser.parse_args()
    scratch.fill(arguments.games)
    # The leaderboard leaves demo players out, and an empty one would prove nothing.
    models.Player.objects.update(demo=False)
    print(f"{models.Game.objects.count():,} games in SQLite; medians of {arguments.repeats}")
    return 0 if report(list(pages()), arguments.repeats, TARGET_MS, "page (games played)") else 1


if __name__ == "__main__":
    sys.exit(main())
