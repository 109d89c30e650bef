"""How each member of a club is getting on. The progress page and its file both come from here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from games.clubs.queries.members import members_of
from games.clubs.queries.tasks import finishers, is_asked, is_open
from games.models import Club, Entrant, Member, Task, TaskWork
from games.puzzles.queries.progress import Form, forms_of
from games.runtime.clock import as_datetime
from games.web.days import day_of

WEEK = timedelta(weeks=1)
# A rating's change is measured over this long.
LATELY = 4 * WEEK
# A member is behind if they missed at least half of this many latest tasks that have ended.
LATEST_TASKS = 4
# A member is stuck if they solve under half of at least this many puzzles. Three in four is usual.
FEWEST_PUZZLES = 5


@dataclass(slots=True)
class Tally:
    """One member's tasks and party points. `points` is None if they played in no party."""

    done: int = 0
    missed: int = 0
    to_do: int = 0
    points: int | None = None

    @property
    def tasks(self) -> int:
        return self.done + self.missed + self.to_do

    def add_task(self, done: bool, still_open: bool) -> None:
        if done:
            self.done += 1
        elif still_open:
            self.to_do += 1
        else:
            self.missed += 1

    def add_points(self, points: int) -> None:
        self.points = (self.points or 0) + points


@dataclass(slots=True)
class Line:
    """A member's line in the table. `total` covers the club's whole life, and not only `weeks`."""

    member: Member
    puzzles: Form
    weeks: list[Tally]
    total: Tally = field(default_factory=Tally)
    # This says whether they did each task that has ended, the latest last.
    ended: list[bool] = field(default_factory=list)
    # This says whether they cracked each task's code that they played, the latest last.
    codes: list[bool] = field(default_factory=list)

    @property
    def latest_tasks(self) -> list[bool]:
        return self.ended[-LATEST_TASKS:]

    @property
    def is_behind(self) -> bool:
        return bool(self.ended) and 2 * sum(self.latest_tasks) <= len(self.latest_tasks)

    @property
    def is_stuck(self) -> bool:
        tried = self.puzzles.tried
        return not self.member.leads and tried >= FEWEST_PUZZLES and 2 * self.puzzles.solved < tried

    @property
    def latest_codes(self) -> list[bool]:
        return self.codes[-LATEST_TASKS:]

    @property
    def misses_codes(self) -> bool:
        return 2 * sum(self.latest_codes) < len(self.latest_codes)

    @property
    def warnings(self) -> int:
        return self.is_behind + self.is_stuck + self.misses_codes

    @property
    def needs_help(self) -> bool:
        return self.warnings > 0


class Progress(NamedTuple):
    """`weeks` has each week's Monday, oldest first. Lines go by name, with the leaders last."""

    weeks: list[date]
    lines: list[Line]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def weeks_of(club: Club, now: float) -> list[date]:
    """Return the Monday of each week since the club was made. Weeks go by UTC."""
    last = monday_of(day_of(now))
    first = min(monday_of(club.created_at.date()), last)
    return [first + number * WEEK for number in range((last - first) // WEEK + 1)]


def progress_of(club: Club, weeks: Sequence[date], now: float) -> Progress:
    """Return the table for these weeks, in a number of queries that does not depend on its size."""
    members = sorted(members_of(club), key=lambda member: member.leads)
    forms = forms_of([member.player_id for member in members], as_datetime(now) - LATELY)
    lines = [Line(each, forms[each.player_id], [Tally() for _ in weeks]) for each in members]
    columns = {monday: number for number, monday in enumerate(weeks)}
    _add_tasks(lines, list(club.tasks.order_by("due", "created_at")), columns, now)
    _add_codes(lines, club)
    _add_parties(lines, club, columns)
    return Progress(list(weeks), lines)


def _add_tasks(lines: list[Line], tasks: list[Task], columns: dict[date, int], now: float) -> None:
    done_by = finishers(tasks)
    for task in tasks:
        # A task belongs to the week in which it is due. Until that week it shows in the latest.
        day = min(max(task.due, task.created_at.date()), day_of(now))
        column, still_open = columns.get(monday_of(day)), is_open(task, now)
        for line in lines:
            if not is_asked(line.member, task):
                continue
            done = line.member.player_id in done_by[task.id]
            line.total.add_task(done, still_open)
            if column is not None:
                line.weeks[column].add_task(done, still_open)
            if not still_open:
                line.ended.append(done)


def _add_codes(lines: list[Line], club: Club) -> None:
    line_of = {line.member.player_id: line for line in lines if not line.member.leads}
    played = TaskWork.objects.filter(task__club=club, task__kind="code", done_at__isnull=False)
    for player, solved in played.order_by("done_at").values_list("player", "solved"):
        if line := line_of.get(player):
            line.codes.append(solved > 0)


def _add_parties(lines: list[Line], club: Club, columns: dict[date, int]) -> None:
    played = club.parties.filter(by_leader=True, round__gt=0).values_list("id", "created_at")
    column_of = {party: columns.get(monday_of(held.date())) for party, held in played}
    line_of = {line.member.player_id: line for line in lines}
    # As in a party's own file of results, somebody who left early keeps their points.
    entrants = Entrant.objects.filter(party__in=column_of).exclude(status="removed")
    for player, party, points in entrants.values_list("player", "party", "points"):
        if line := line_of.get(player):
            line.total.add_points(points)
            if (column := column_of[party]) is not None:
                line.weeks[column].add_points(points)
