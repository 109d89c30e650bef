"""How much the site is used, by UTC day, and what is going wrong on it."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Q

from games import models
from games.accounts.queries import mail_is_failing
from games.live.attendance import online
from games.runtime.clock import as_datetime
from games.staff.charts import DAYS, by_day
from games.staff.search import BEGAN, GAME_FILTERS, made_between
from games.store.downtime import stored_total

# Deadlines are settled five times a second, so one that is this late is stuck.
LATE = 30
FAILING = ~Q(error="")


class Usage(NamedTuple):
    """The fields from `games` on cover the games that began in the last `DAYS` days."""

    playing: int
    waiting: int
    online: int
    games: dict[date, int]
    players: dict[date, int]
    modes: Counter[str]
    endings: Counter[str]
    demo: int


def usage(now: float) -> Usage:
    today = as_datetime(now).date()
    days = [today - timedelta(days=age) for age in reversed(range(DAYS))]
    games = models.Game.objects.filter(made_between(days[0], today), BEGAN)
    seats = models.Seat.objects.filter(made_between(days[0], today, "joined_at"), game__in=games)
    people = seats.exclude(player__id__startswith="bot-")
    modes, endings, demo = Counter[str](), Counter[str](), 0
    kinds = games.values_list("mode", "end_reason", "demo").annotate(count=Count("*"))
    for mode, ending, is_demo, count in kinds:
        modes[mode] += count
        endings[ending] += count
        demo += count * is_demo
    # Party boards are counted separately, so that the query above reads only an index.
    party_boards = games.filter(GAME_FILTERS["mode"]["party"].condition).count()
    modes = modes - Counter(solo=party_boards) + Counter(party=party_boards)
    return Usage(
        playing=models.Game.objects.filter(status="playing", damage=None).count(),
        waiting=models.Game.objects.filter(status="waiting", damage=None).count(),
        online=online(now),
        games=by_day(games, "created_at", Count("*"), days),
        players=by_day(people, "joined_at", Count("player", distinct=True), days),
        modes=modes,
        endings=endings,
        demo=demo,
    )


class Trouble(NamedTuple):
    mail: bool
    overdue: int
    damaged: int
    jobs: int
    failing: int


def trouble(now: float) -> Trouble:
    due_by = as_datetime(now - stored_total() - LATE)
    late = models.Game.objects.filter(wakes_at__lt=due_by, damage=None)
    jobs = models.Job.objects.aggregate(jobs=Count("*"), failing=Count("id", filter=FAILING))
    return Trouble(mail_is_failing(), late.count(), models.Damage.objects.count(), **jobs)
