from argparse import ArgumentParser
from collections.abc import Iterator
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import Progress

from games import models
from games.management.demo import filling
from games.runtime import clock


class Command(BaseCommand):
    help = "Add made-up games, played through the engine and marked as demo data."

    def add_arguments(self, parser: ArgumentParser) -> None:
        task = parser.add_mutually_exclusive_group(required=True)
        task.add_argument("games", type=int, nargs="?", help="How many games to add.")
        task.add_argument("--remove", action="store_true", help="Remove all demo data instead.")
        parser.add_argument("--seed", type=int, help="The same seed plays the same moves.")

    def handle(self, *, games: int, remove: bool, seed: int | None, **_: Any) -> None:
        if remove:
            total = models.Game.objects.filter(demo=True).count()
            self._work("Removing", "Removed", total, filling.remove())
        elif games < 1:
            raise CommandError("The number of games must be at least 1.")
        else:
            self._work("Playing", "Added", games, filling.fill(games, clock.now(), Random(seed)))

    def _work(self, doing: str, done: str, total: int, batches: Iterator[int]) -> None:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(doing, total=total)
            for games in batches:
                bar.advance(task, games)
        self.stdout.write(f"{done} {total:,} demo game{'s' * (total != 1)}.")
