"""The admin with 100,000 games: time and queries for each page, and the memory of an export.

    python -m benchmarks.admin [--games N]

The peer is a list page of Django's own admin, with one row. Exits 1 if a page takes over 300 ms.
"""

import asyncio
import sys
import time
import tracemalloc
from argparse import ArgumentParser
from statistics import median
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import Count
from django.test import AsyncClient, Client, override_settings
from django.test.utils import CaptureQueriesContext

from benchmarks import scratch
from games import models
from games.moderation.actions import acts
from games.runtime import clock
from games.staff.orders import Order
from games.staff.tags import admin_url

LIMIT_MS = 300
RUNS = 7
GAMES = "/admin/games/game/"


def pages() -> dict[str, str]:
    players = models.Player.objects.annotate(games=Count("seats")).order_by("-games")
    busiest, bot = players.filter(bot="")[0], players.exclude(bot="")[0]
    largest = models.Game.objects.annotate(count=Count("guesses")).order_by("-count")[0]
    count = models.Game.objects.count()
    found = {
        "Overview": "/admin/",
        "Games": GAMES,
        "Games, last page": f"{GAMES}?p={count // 50}",
        "Games, oldest first": f"{GAMES}?o=6",
        "Games, a common filter": f"{GAMES}?status=finished&board=classic",
        "Games, a rare filter": f"{GAMES}?mode=race&board=custom&ending=claimed&bots=yes",
        "Games, a filter that finds none": f"{GAMES}?ending=staff",
        "Games of the busiest player": f"{GAMES}?player={busiest.id}",
        "Games, search by link": f"{GAMES}?q=https://example.org/g/{largest.id}",
        "Games, search by name": f"{GAMES}?q={busiest.name}",
        "Games, search by one letter": f"{GAMES}?q=e",
        "The game with most guesses": admin_url(largest),
        "Players": "/admin/games/player/",
        "Players, oldest first": "/admin/games/player/?o=4",
        "Players, search": "/admin/games/player/?q=ötter",
        "The busiest player": admin_url(busiest),
        "The busiest bot": admin_url(bot),
        "Confirming a ban": admin_url(busiest).replace("change", "act/ban"),
        "Reports": "/admin/games/report/",
        "Flags": "/admin/games/flag/",
        "Log": "/admin/games/staffaction/",
    }
    for model in (models.Report, models.Flag, models.StaffAction):
        if row := model._default_manager.last():
            found[f"One {model._meta.verbose_name}"] = admin_url(row)
    return found


def measure(client: Client, url: str) -> tuple[float, int]:
    """Return a page's median milliseconds and its number of queries."""
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200, url
    count, times = len(queries), []
    for _ in range(RUNS):
        start = time.perf_counter()
        client.get(url)
        times.append(1000 * (time.perf_counter() - start))
    return median(times), count


async def export_peaks(client: AsyncClient, marks: list[int]) -> None:
    """Print Python's peak memory when one export reaches each of these line counts."""
    tracemalloc.start()
    response: Any = await client.get(f"{GAMES}export/games.jsonl")
    lines = 0
    async for piece in response.streaming_content:
        lines += piece.count(b"\n")
        while marks and lines >= marks[0]:
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            print(f"Export, peak memory after {marks.pop(0):,} games: {peak:.1f} MB", flush=True)
        if not marks:
            break


@override_settings(ALLOWED_HOSTS=["testserver"])
def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--export", type=int, default=20_000, help="how many games to export")
    options = parser.parse_args()
    scratch.fill(options.games)
    for report in models.Report.objects.filter(status="open")[:100]:
        acts.close(report, Order("bench", "Unfounded.", clock.now()), "dismissed")
    client, streaming = Client(), AsyncClient()
    client.force_login(get_user_model().objects.create_superuser("benchmark"))
    streaming.cookies = client.cookies

    peer, _ = measure(client, "/admin/auth/user/?q=benchmark")
    print(f"{models.Game.objects.count():,} games. The peer takes {peer:.0f} ms.")
    print("| Page | ms | × peer | Queries |\n| --- | --- | --- | --- |")
    slowest = 0.0
    for name, url in pages().items():
        ms, queries = measure(client, url)
        slowest = max(slowest, ms)
        print(f"| {name} | {ms:.0f} | {ms / peer:.1f} | {queries} |", flush=True)
    if options.export:
        marks = [options.export // 20, options.export // 4, options.export]
        asyncio.run(export_peaks(streaming, marks))
    sys.exit(slowest > LIMIT_MS)


if __name__ == "__main__":
    main()
