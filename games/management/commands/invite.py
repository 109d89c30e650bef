from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.access.entry_links import DAY, MOST_DAYS, USUAL_DAYS
from games.entry import actions
from games.management.commands.export_games import day
from games.runtime import clock, public_address
from games.staff.orders import COMMAND_LINE


class Command(BaseCommand):
    help = "Print a new entry link, which lets people into a private site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--uses", type=int, default=1, help="How many people. The default is 1."
        )
        end = parser.add_mutually_exclusive_group()
        end.add_argument(
            "--days", type=int, help=f"How many days after today. The default is {USUAL_DAYS}."
        )
        end.add_argument("--until", type=day, metavar="YYYY-MM-DD", help="The last UTC day.")
        parser.add_argument("--label", default="", help="Who it is for. Only staff see it.")

    def handle(self, **options: Any) -> None:
        now, uses = clock.now(), options["uses"]
        days = USUAL_DAYS if options["days"] is None else options["days"]
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"The number of days must be from 1 to {MOST_DAYS}.")
        last_day = options["until"] or clock.as_datetime(now).date() + days * DAY
        try:
            link, page = actions.invite(COMMAND_LINE, last_day, uses, options["label"], now)
        except ValueError as error:
            raise CommandError(error) from None
        self.stdout.write(public_address.link(None, page))
        people = "1 person" if uses == 1 else f"{uses:,} people"
        notes = [f"{link} lets {people} in, until the end of {last_day} (UTC)."]
        if not settings.PUBLIC_URL:
            notes.append("Put the site's address before it, since MASTERMIND_URL is not set.")
        if not settings.PRIVATE:
            notes.append("It is needed only where the site runs with MASTERMIND_PRIVATE=on.")
        self.stderr.write(" ".join(notes), style_func=str)
