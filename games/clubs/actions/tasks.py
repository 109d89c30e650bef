"""Setting and deleting tasks, and recording members' work on them."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, timedelta

from games import engine
from games.clubs.actions.locking import lock_as_leader, lock_as_member
from games.clubs.queries.tasks import find_task, is_open, open_tasks, work_of
from games.engine import Game, Rules
from games.engine.codes import check_range
from games.engine.refusals import BadRequest, GameOver
from games.inbox.actions.items import announce
from games.models import Club, Player, Puzzle, SharedCode, Task, TaskWork
from games.models.club_tasks import TaskLevel
from games.models.fields import new_id
from games.puzzles.actions import stock_up
from games.records.queries.daily import end_of
from games.runtime.clock import as_datetime
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic
from games.store import locks
from games.web.days import EASTMOST, WESTMOST, day_of

# Each level deals puzzles that are rated near this. A newcomer's own level is about 700.
LEVEL_RATINGS = {"easy": 600, "medium": 1000, "hard": 1400}
MOST_PUZZLES = 50
MOST_OPEN_TASKS = 10
FURTHEST_DUE = timedelta(days=366)


@atomic
def set_puzzles(
    club_id: str, asking: Player, count: int, level: TaskLevel, due: date, now: float
) -> Task:
    task = _new_task(lock_as_leader(club_id, asking).club, due, now)
    check_range("count", count, 1, MOST_PUZZLES)
    task.kind, task.count, task.level = "puzzles", count, level
    if level in LEVEL_RATINGS:
        # Hard puzzles take too long to make while a member waits, so some are made beforehand.
        stock_up(asking.id, now, LEVEL_RATINGS[level])
    return _publish(task)


@atomic
def set_code(
    club_id: str, asking: Player, rules: Rules, code: str | None, due: date, now: float
) -> Task:
    """Set a code for the members to break, as a challenge. If `code` is None, it is random."""
    task = _new_task(lock_as_leader(club_id, asking).club, due, now)
    task.kind, task.count = "code", 1
    task.code = SharedCode.objects.create(
        id=new_id(),
        kind="challenge",
        author_id=asking.id,
        club_id=task.club_id,
        secret=engine.draw_code(rules, RNG) if code is None else engine.parse_code(code, rules),
        created_at=task.created_at,
        closes_at=task.ends_at,
        **asdict(rules),
    )
    return _publish(task)


def _new_task(club: Club, due: date, now: float) -> Task:
    if not day_of(now, WESTMOST) <= due <= day_of(now, EASTMOST) + FURTHEST_DUE:
        raise BadRequest("Choose a due date between today and a year from now.")
    if open_tasks(now).filter(club=club).count() >= MOST_OPEN_TASKS:
        raise BadRequest(
            "A club can have %(most)s open tasks. Delete one, or wait until one ends.",
            most=MOST_OPEN_TASKS,
        )
    return Task(club=club, due=due, ends_at=end_of(due), created_at=as_datetime(now))


def _publish(task: Task) -> Task:
    task.save(force_insert=True)
    _tell_members(task.club)
    return task


def _tell_members(club: Club) -> None:
    announce(list(club.members.values_list("player", flat=True)))


@atomic
def delete_task(task: Task, asking: Player) -> None:
    """Delete the task and its table. Members keep the games and puzzles that they played for it."""
    club = lock_as_leader(task.club_id, asking).club
    # `count_games` locks the task to record a result, so this waits until that has finished.
    locks.lock_rows(club.tasks.filter(id=task.id))
    club.tasks.filter(id=task.id).delete()
    _tell_members(club)


def check_wants_puzzle(task: Task, work: TaskWork, now: float) -> None:
    if task.kind != "puzzles":
        raise BadRequest("This task is a code to crack, so it has no puzzles.")
    if work.done_at:
        raise GameOver("You have done this task.")
    if not is_open(task, now):
        raise GameOver("This task has ended.")


@atomic
def hand_out(task: Task, asking: Player, puzzle: Puzzle, now: float) -> TaskWork:
    """Make a puzzle that was dealt to the player count towards the task."""
    task, _ = find_task(task.id, lock_as_member(task.club_id, asking).player)
    work = work_of(task, asking.id)
    check_wants_puzzle(task, work, now)
    work.puzzle = puzzle
    work.save()
    return work


def count_puzzle(player: str, puzzle_id: str, now: float) -> None:
    """Count a solved puzzle for each open task that it was dealt for. The player is locked."""
    at = as_datetime(now)
    waiting = TaskWork.objects.filter(player=player, puzzle=puzzle_id, task__ends_at__gt=at)
    for work in waiting.select_related("task"):
        done_at = at if work.solved + 1 >= work.task.count else None
        # An update, unlike a save, does not bring back the work on a task that was just deleted.
        waiting.filter(pk=work.pk).update(solved=work.solved + 1, done_at=done_at, puzzle=None)
        announce([player])


def count_games(games: Sequence[Game], now: float) -> None:
    """Record each of these ended games that was a member's one game on a task's code."""
    for game in games:
        if not (game.members_only and game.shared):
            continue
        tasks = Task.objects.filter(code=game.shared.id).select_for_update(no_key=True)
        if task := tasks.first():
            player, (board,) = game.seats[0].person.id, game.rounds[0].boards
            guesses = len(board.rows) if board.status == "solved" else None
            result = {"solved": int(bool(guesses)), "guesses": guesses, "done_at": as_datetime(now)}
            task.work.get_or_create(player_id=player, defaults=result)
            announce([player])


def keep_better_work(guest: Player, account: Player, now: float) -> None:
    """Where a guest and their account worked on one task, keep the work that counts.

    For puzzles that is the work that went further. For a code it is the earlier game, since that
    game showed the code.
    """
    for theirs in guest.task_work.filter(task__work__player=account):
        own = account.task_work.get(task=theirs.task_id)
        if theirs.done_at and own.done_at:
            is_better = theirs.done_at < own.done_at
        else:
            is_better = theirs.solved > own.solved
        (own if is_better else theirs).delete()
