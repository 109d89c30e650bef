from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import Progress

from games.management import demo
from games.runtime import clock


class Command(BaseCommand):
    help = "Add made-up games, played through the engine and marked as demo data."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", type=int, help="How many games to add.")
        parser.add_argument("--seed", type=int, help="The same seed plays the same moves.")

    def handle(self, *, games: int, seed: int | None, **_: Any) -> None:
        if games < 1:
            raise CommandError("The number of games must be at least 1.")
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=games)
            for stored in demo.fill(games, clock.now(), Random(seed)):
                bar.advance(task, stored)
        self.stdout.write(f"Added {games:,} demo game{'s' * (games > 1)}.")
