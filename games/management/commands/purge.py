import time
from argparse import ArgumentParser, ArgumentTypeError
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.keeping.actions.purging import Purge
from games.management.commands import export_games
from games.runtime import clock

# Seconds between the lines that say how far a long purge has got.
PROGRESS_EVERY = 10


class Command(BaseCommand):
    help = "Delete the games and parties that ended before a day, and guests left with nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--before",
            required=True,
            metavar="DATE",
            help="As YYYY-MM-DD in UTC. At most tomorrow.",
        )
        parser.add_argument("--dry-run", action="store_true", help="Count, and delete nothing.")
        parser.add_argument(
            "--noinput", "--no-input", action="store_false", dest="asks", help="Do not ask first."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        before = _day(options["before"], clock.now())
        purge = Purge(before, "manage purge", clock.now)
        if options["dry_run"] or options["asks"]:
            counts = purge.count()
            self.stdout.write(f"This would delete {counts} from before {before}.")
            self.stdout.write(f"The database is {connection.settings_dict['NAME']}")
            if counts.guests and settings.PRIVATE:
                self.stdout.write("A deleted guest needs an entry link to come in again.")
            if options["dry_run"] or not any(counts):
                return
            _confirm()
        try:
            self._run(purge)
        except KeyboardInterrupt:
            raise CommandError(f"Stopped after {purge.deleted}. Run it again to finish.") from None
        self.stdout.write(f"Deleted {purge.deleted} from before {before}.")

    def _run(self, purge: Purge) -> None:
        reported = time.monotonic()
        for step in purge.steps():
            started = time.monotonic()
            step()
            time.sleep(purge.rest(time.monotonic() - started))
            if started - reported > PROGRESS_EVERY:
                self.stdout.write(f"So far: {purge.deleted}.")
                reported = started


def _day(text: str, now: float) -> date:
    tomorrow = clock.as_datetime(now).date() + timedelta(days=1)
    try:
        day = export_games.day(text)
    except ArgumentTypeError:
        raise CommandError(
            f"--before must be a real date, written as YYYY-MM-DD, not {text!r}. "
            "Nothing was deleted."
        ) from None
    if day > tomorrow:
        raise CommandError(
            f"--before can be at most tomorrow, which is {tomorrow} in UTC, not {day}. "
            "Nothing was deleted."
        )
    return day


def _confirm() -> None:
    try:
        answer = input("That cannot be undone. Type yes to go on: ")
    except EOFError:
        raise CommandError("Nothing was deleted. In a script, add --noinput.") from None
    except KeyboardInterrupt:
        answer = ""
    if answer.strip().lower() != "yes":
        raise CommandError("Nothing was deleted, since you did not type yes.")
