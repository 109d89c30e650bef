"""What a link preview's picture costs, as a ratio to the same game's page.

    python -m benchmarks.previews [--games 60]

Each game is a different finished duel, so its picture's first request has to draw it. Requests go
through the whole of Django, over no network, and are timed in processor time.
The exit status is 1 if a picture that has to be drawn costs more than the page.
"""

import argparse
import sys
import time
from random import Random
from statistics import median

from django.core.management import call_command
from django.test import Client

from benchmarks import scratch  # noqa: F401
from games import engine
from games.access import players
from games.play.actions import commands


def finished_duel(rng: Random) -> str:
    now, options = time.time(), engine.choose_options("duel")
    first, second = (players.create_guest(now).person for _ in range(2))
    game = commands.create_game(first, options, now).id
    commands.perform(commands.Move(game, second, engine.Join()), now)
    for number, (maker, breaker) in enumerate([(first, second), (second, first)], 1):
        codes = list(dict.fromkeys(engine.draw_code(options.rules, rng) for _ in range(6)))
        commands.perform(commands.Move(game, maker, engine.SetCode(number, codes[-1])), now)
        for row, code in enumerate(codes, 1):
            commands.perform(commands.Move(game, breaker, engine.Guess(number, row, code)), now)
    return game


def cost_ms(path: str) -> float:
    crawler = Client(headers={"host": "localhost", "accept-encoding": "gzip"})
    start = time.process_time()
    response = crawler.get(path)
    taken = time.process_time() - start
    if response.status_code != 200:
        sys.exit(f"{path} answered {response.status_code}.")
    return taken * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    count, rng = parser.parse_args().games, Random(0)
    call_command("migrate", verbosity=0)
    games = [finished_duel(rng) for _ in range(count)]
    paths = ("/g/{}", "/g/{}/preview.png", "/g/{}/preview.png")
    costs = [[cost_ms(path.format(game)) for path in paths] for game in games]
    page, drawn, kept = map(median, zip(*costs, strict=True))
    print(f"The page:            {page:5.1f} ms")
    print(f"Its picture, drawn:  {drawn:5.1f} ms, {drawn / page:.2f} of the page")
    print(f"Its picture, cached: {kept:5.1f} ms, {kept / page:.2f} of the page")
    print(f"A process's first picture, which loads Pillow: {costs[0][1]:.0f} ms")
    return int(drawn > page)


if __name__ == "__main__":
    sys.exit(main())
