"""The cost of PostgreSQL, and of each further process.

A commit costs several times what one more guess in it does. When a game's sockets are split, both
processes build its views, and any change but a plain guess is read back from the database.
"""

import asyncio
from collections.abc import Mapping
from contextlib import ExitStack
from statistics import median

import psutil

from benchmarks.live.against_peer import DUELS, WARM_UPS, guess_rate, summed_up
from benchmarks.live.duels import GUESSES
from benchmarks.live.mastermind import Mastermind


async def compare(server: str, cluster: Mapping[str, str], turns: int) -> None:
    """Compare the set-ups. Each runs alone, as sites on one database would share updates."""
    alone = {**cluster, "REDIS_URL": ""}
    sites = {
        "SQLite": (Mastermind(server), DUELS),
        "PostgreSQL": (Mastermind(server, cluster=alone, processes=1), DUELS),
        "2, split": (Mastermind(server, cluster=cluster), DUELS),
        "4, routed": (Mastermind(server, cluster=cluster, processes=4, routed=True), DUELS),
        "4, 50 each": (Mastermind(server, cluster=cluster, processes=4, routed=True), 4 * DUELS),
    }
    rates, costs = {}, {}
    for name, (site, duels) in sites.items():
        with ExitStack() as running:
            running.enter_context(site)
            figures = [await _turn(site, duels) for _ in range(WARM_UPS + turns)][WARM_UPS:]
        rates[name], costs[name] = median(f[0] for f in figures), median(f[1] for f in figures)
        print(f"  {name:13} {summed_up([f[0] for f in figures], 0)} a second, {costs[name]:.2f} ms")
    print(f"  PostgreSQL's rate over SQLite's: {rates['PostgreSQL'] / rates['SQLite']:.2f} ×")
    print(f"  Two processes' rate over one's: {rates['2, split'] / rates['PostgreSQL']:.2f} ×")
    for name in ("4, routed", "4, 50 each"):
        print(f"  CPU over one process's, {name}: {costs[name] / costs['PostgreSQL']:.2f} ×")


async def _turn(site: Mastermind, duels: int) -> tuple[float, float]:
    """Return guesses a second, and CPU milliseconds a guess including the database and Redis."""
    used = []
    rate = await guess_rate(site, lambda: used.append(site.cpu_seconds() + _services_cpu()), duels)
    await asyncio.sleep(1.2)
    return rate, 1000 * (used[1] - used[0]) / (duels * GUESSES)


def _services_cpu() -> float:
    found = psutil.process_iter(["name", "cpu_times"])
    services = [each.info for each in found if each.info["name"] in ("postgres", "redis-server")]
    return float(sum(sum(info["cpu_times"][:4]) for info in services))
