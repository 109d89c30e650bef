import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from typing import Any

from django.core.management import BaseCommand, CommandError

from games import downloads as files
from games import models
from games.play.downloads import EXPORTS, FORMATS
from games.runtime import clock
from games.staff import search
from games.web.days import parse_day


def day(text: str) -> date:
    if parsed := parse_day(text):
        return parsed
    raise ArgumentTypeError(f"invalid day {text!r}. Write a real date as YYYY-MM-DD.")


class Command(BaseCommand):
    help = "Write games or their guesses to standard output, as a spectator sees them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", nargs="?", choices=EXPORTS, default="games")
        parser.add_argument("--format", choices=FORMATS, default="csv", type=str.lower)
        parser.add_argument("--search", help="A game's id or link, or a player's name or id.")
        for name, which in (("--from", "first"), ("--to", "last")):
            parser.add_argument(name, type=day, metavar="YYYY-MM-DD", help=f"The {which} UTC day.")
        for name, choices in search.GAME_FILTERS.items():
            parser.add_argument(f"--{name}", choices=choices, type=str.lower)

    def handle(self, **options: Any) -> None:
        games = models.Game.objects.filter(search.made_between(options["from"], options["to"]))
        for name, choices in search.GAME_FILTERS.items():
            if options[name]:
                games = games.filter(choices[options[name]].condition)
        if options["search"]:
            condition, left_out = search.games_matching(options["search"])
            if left_out:
                raise CommandError(
                    f"Over {search.MOST_NAMESAKES} players have such a name. Type more of it, or "
                    """put the whole name in quotes, as in --search '"Sam"'."""
                )
            games = games.filter(condition)
        records = EXPORTS[options["what"]](games, None, clock.now())
        # Writing bytes makes the output UTF-8 whatever the terminal's encoding.
        try:
            sys.stdout.buffer.writelines(files.encode(records, options["format"]))
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            # The reader, such as `head`, closed the pipe. This stops the flush at exit failing.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
