"""A club's tasks, and how far its members have come with them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.clubs.queries.members import places_of
from games.engine.refusals import NotFound
from games.models import Attempt, Member, Player, Task, TaskWork
from games.runtime.clock import as_datetime


class TaskStanding(NamedTuple):
    """A task as one member sees it. `done` of the `asked` members have done it."""

    task: Task
    is_open: bool
    own: TaskWork
    done: int
    asked: int


def find_task(task_id: str, viewer: Player | None) -> tuple[Task, Member]:
    """Return the task and the viewer's membership of its club. Non-members get `NotFound`."""
    task = Task.objects.filter(id=task_id).first()
    member = places_of(viewer).filter(club=task.club_id).first() if task else None
    if task is None or member is None:
        raise NotFound("There is no such task.")
    return task, member


def is_open(task: Task, now: float) -> bool:
    return as_datetime(now) < task.ends_at


def open_tasks(now: float) -> QuerySet[Task]:
    """Return the tasks of every club that can still be done, the soonest due first."""
    tasks = Task.objects.filter(ends_at__gt=as_datetime(now)).select_related("code")
    return tasks.order_by("due", "created_at", "id")


def is_asked(member: Member, task: Task) -> bool:
    """Return whether the task is for this member. A leader may try one, but is not counted."""
    return not member.leads and member.joined_at < task.ends_at


def work_of(task: Task, player: str) -> TaskWork:
    """Return the player's work on the task, which is empty and unsaved if they have not begun."""
    return task.work.filter(player=player).first() or TaskWork(task=task, player_id=player)


def work_on(task: Task, members: Sequence[Member]) -> list[tuple[Member, TaskWork]]:
    """Return the work of each member whom the task is for.

    Those who played and did not crack the code come first, and then those who have not finished.
    """
    begun, nothing = {work.player_id: work for work in task.work.all()}, TaskWork()
    pairs = [(each, begun.get(each.player_id, nothing)) for each in members if is_asked(each, task)]

    def order(pair: tuple[Member, TaskWork]) -> int:
        work = pair[1]
        return 1 if work.done_at is None else 2 if work.solved else 0

    return sorted(pairs, key=order)


def starters(task: Task) -> set[str]:
    """Return the ids of the players who have begun the task, whether or not they have done it."""
    begun = Attempt.objects.filter(shared=task.code_id) if task.code_id else task.work.all()
    return set(begun.values_list("player", flat=True))


def finishers(tasks: Sequence[Task]) -> dict[str, set[str]]:
    """Return the ids of the players who have done each task, by the task's id."""
    found: dict[str, set[str]] = {task.id: set() for task in tasks}
    done = TaskWork.objects.filter(task__in=tasks, done_at__isnull=False)
    for task_id, player in done.values_list("task", "player"):
        found[task_id].add(player)
    return found


def standings(
    viewer: Member, members: Sequence[Member], now: float, most_ended: int | None = None
) -> list[TaskStanding]:
    """Return the club's open tasks, the soonest due first, and then its latest ended ones."""
    ended = viewer.club.tasks.filter(ends_at__lte=as_datetime(now)).order_by("-due", "-created_at")
    tasks = [
        *open_tasks(now).filter(club=viewer.club_id),
        *ended.select_related("code")[:most_ended],
    ]
    own = {work.task_id: work for work in viewer.player.task_work.filter(task__in=tasks)}
    done = finishers(tasks)

    def standing(task: Task) -> TaskStanding:
        asked = {each.player_id for each in members if is_asked(each, task)}
        work = own.get(task.id) or TaskWork()
        return TaskStanding(task, is_open(task, now), work, len(asked & done[task.id]), len(asked))

    return list(map(standing, tasks))


def games_of_open_tasks(now: float) -> Q:
    return Q(shared__in=open_tasks(now).exclude(code=None).values("code"))
