"""A club's progress table, and a player's own tasks, as files."""

from games.clubs.queries.progress import Line, progress_of, weeks_of
from games.downloads import Columns, Records, for_spreadsheets, records_of
from games.models import Club, Player, TaskWork
from games.runtime.clock import as_seconds

MOST_WEEKS = 53

_TOTALS: Columns[Line] = {
    "name": lambda line: line.member.player.name,
    "player": lambda line: line.member.player_id,
    "role": lambda line: line.member.role,
    "needs_help": lambda line: line.needs_help,
    "tasks_done": lambda line: line.total.done,
    "tasks_missed": lambda line: line.total.missed,
    "tasks_set": lambda line: line.total.tasks,
    "codes_played": lambda line: len(line.codes),
    "codes_cracked": lambda line: sum(line.codes),
    "party_points": lambda line: line.total.points,
    "puzzle_rating": lambda line: line.puzzles.rating,
    "rating_change": lambda line: line.puzzles.change,
    "latest_puzzles": lambda line: line.puzzles.tried,
    "right_first_time": lambda line: line.puzzles.solved,
    "misses_most": lambda line: line.puzzles.weakest,
}

_WORK: Columns[TaskWork] = {
    "task": lambda work: work.task_id,
    "club": lambda work: work.task.club_id,
    "kind": lambda work: work.task.kind,
    "count": lambda work: work.task.count,
    "level": lambda work: work.task.level,
    "due": lambda work: work.task.due.isoformat(),
    "solved": lambda work: work.solved,
    "guesses": lambda work: work.guesses,
    "done_utc": lambda work: for_spreadsheets(as_seconds(work.done_at)),
}


def progress_records(club: Club, now: float) -> Records:
    """Return a record for each member: totals, and then three columns for each week."""
    weeks, lines = progress_of(club, weeks_of(club, now)[-MOST_WEEKS:], now)
    kinds = ("tasks_done", "tasks_set", "party_points")
    weekly = [f"week_{monday}_{kind}" for monday in weeks for kind in kinds]

    def record(line: Line) -> dict[str, object]:
        cells = (cell for week in line.weeks for cell in (week.done, week.tasks, week.points))
        totals = {name: read(line) for name, read in _TOTALS.items()}
        return totals | dict(zip(weekly, cells, strict=True))

    return Records([*_TOTALS, *weekly], map(record, lines))


def task_records(player: Player, now: float) -> Records:
    """Return the tasks that the player has begun, the latest due first."""
    begun = player.task_work.select_related("task").order_by("-task__due", "id")
    return records_of(_WORK, list(begun))
