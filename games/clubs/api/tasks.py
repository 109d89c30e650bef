"""Setting, listing, doing and deleting a club's tasks."""

from datetime import date
from typing import Annotated, cast

from django.http import HttpRequest
from ninja import Status
from pydantic import Strict
from typing_extensions import TypedDict

from games.access import limits
from games.clubs.actions import tasks as actions
from games.clubs.analysis import next_task_puzzle
from games.clubs.queries import tasks as queries
from games.clubs.queries.members import members_of, membership
from games.engine import Rules
from games.engine.refusals import BadRequest
from games.models import Member, Task, TaskWork
from games.models.club_tasks import TaskKind, TaskLevel
from games.puzzles.queries.puzzles import PuzzleView, view_puzzle
from games.runtime import clock
from games.web.bodies import BoardOptions
from games.web.callers import actor, reader
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("club_tasks", tags=["clubs"])

_FIELDS_OF = {"puzzles": {"count", "level"}, "code": {"code", *BoardOptions.model_fields}}


class NewTask(BoardOptions):
    """`count` and `level` are for puzzles. The board and `code` are for a code, drawn if null."""

    kind: TaskKind
    due: Annotated[date, Strict(False)]
    count: int = 5
    level: TaskLevel = "own"
    code: str | None = None


class WorkView(TypedDict):
    """`guesses` is how many broke the code. A code is `done` once its game is over."""

    player: str
    solved: int
    guesses: int | None
    done: bool


class TaskView(TypedDict):
    """A code is played as the challenge that `challenge` names. `own` is the caller's work."""

    id: str
    kind: TaskKind
    count: int
    level: TaskLevel | None
    challenge: str | None
    due: date
    open: bool
    own: WorkView


class TaskTable(TaskView):
    """`work` has a line for each member whom the task is for. It is null except for leaders."""

    work: list[WorkView] | None


class TaskList(TypedDict):
    tasks: list[TaskView]


class TaskPuzzle(TypedDict):
    """A task's next puzzle. The task asks for `count` puzzles, and `solved` are already done."""

    puzzle: PuzzleView
    solved: int
    count: int


@router.post("/clubs/{club_id}/tasks", response={201: TaskTable, **REFUSED})
def set_task(request: HttpRequest, club_id: str, body: NewTask) -> Status[TaskTable]:
    """Set a task for the club's members. Only a leader can."""
    if stray := sorted(body.model_fields_set - _FIELDS_OF[body.kind] - {"kind", "due"}):
        raise BadRequest("%(field)s is not for this kind of task.", field=stray[0])
    player, now = actor(request), clock.now()
    limits.spend("clubs", player.id)
    if body.kind == "puzzles":
        task = actions.set_puzzles(club_id, player, body.count, body.level, body.due, now)
    else:
        rules = Rules(body.pegs, body.colours, body.rows, body.repeats)
        task = actions.set_code(club_id, player, rules, body.code, body.due, now)
    return Status(201, _table(task, membership(club_id, player), now))


@router.get("/clubs/{club_id}/tasks", response={200: TaskList, **REFUSED})
def list_tasks(request: HttpRequest, club_id: str) -> TaskList:
    """Return the club's open tasks, the soonest due first, and then those that have ended."""
    member, now = membership(club_id, reader(request)), clock.now()
    listed = queries.standings(member, [], now)
    return {"tasks": [_view(each.task, _work(member, each.own), now) for each in listed]}


@router.get("/tasks/{task_id}", response={200: TaskTable, **REFUSED})
def read_task(request: HttpRequest, task_id: str) -> TaskTable:
    """Return a task to a member of its club, and tell a leader who has done it."""
    return _table(*queries.find_task(task_id, reader(request)), clock.now())


@router.delete("/tasks/{task_id}", response={204: None, **REFUSED})
def delete_task(request: HttpRequest, task_id: str) -> Status[None]:
    """Delete a task and its table. Only a leader can."""
    task, _ = queries.find_task(task_id, reader(request))
    actions.delete_task(task, actor(request))
    return Status(204, None)


@router.post("/tasks/{task_id}/puzzle", response={200: TaskPuzzle, **REFUSED})
def deal_task_puzzle(request: HttpRequest, task_id: str) -> TaskPuzzle:
    """Return the caller's next puzzle for the task, the same until it is solved or given up."""
    task, _ = queries.find_task(task_id, reader(request))
    player = actor(request)
    limits.spend("puzzles", player.id)
    limits.spend("puzzles", limits.address_of(request))
    puzzle, work = next_task_puzzle(task, player)
    seen = view_puzzle(puzzle, player.id, clock.now())
    return {"puzzle": seen, "solved": work.solved, "count": task.count}


def _work(member: Member, work: TaskWork) -> WorkView:
    done = work.done_at is not None
    return {
        "player": member.player_id,
        "solved": work.solved,
        "guesses": work.guesses,
        "done": done,
    }


def _view(task: Task, own: WorkView, now: float) -> TaskView:
    return {
        "id": task.id,
        "kind": cast(TaskKind, task.kind),
        "count": task.count,
        "level": cast(TaskLevel | None, task.level or None),
        "challenge": task.code_id,
        "due": task.due,
        "open": queries.is_open(task, now),
        "own": own,
    }


def _table(task: Task, viewer: Member, now: float) -> TaskTable:
    own = _work(viewer, queries.work_of(task, viewer.player_id))
    if not viewer.leads:
        return {**_view(task, own, now), "work": None}
    lines = queries.work_on(task, members_of(viewer.club))
    return {**_view(task, own, now), "work": [_work(*line) for line in lines]}
