"""How a task, and a member's work on it, are put into words."""

from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from games.models import Task, TaskWork
from games.web.labels import board_name


def task_name(task: Task) -> str:
    if task.kind == "code":
        return gettext("Crack a code")
    text = ngettext("Solve %(count)s puzzle", "Solve %(count)s puzzles", task.count)
    return text % {"count": task.count}


def due_date(task: Task, is_open: bool = True) -> str:
    if not is_open:
        return gettext("Was due on %(date)s") % {"date": date_format(task.due)}
    day = {"weekday": date_format(task.due, "l"), "date": date_format(task.due, "MONTH_DAY_FORMAT")}
    return gettext("Due on %(weekday)s, %(date)s") % day


def due_and_board(task: Task, is_open: bool = True) -> str:
    """Return the line under a task's name in a list. The board helps to tell two codes apart."""
    due = due_date(task, is_open)
    return f"{due} · {board_name(task.code.rules)}" if task.code else due


def how_far(task: Task, work: TaskWork) -> str:
    if work.guesses:
        text = ngettext("Cracked in %(count)s guess", "Cracked in %(count)s guesses", work.guesses)
        return text % {"count": work.guesses}
    if work.done_at:
        return gettext("Played, but not cracked") if task.kind == "code" else gettext("Done")
    if work.solved:
        return gettext("%(solved)s of %(count)s solved") % {
            "solved": work.solved,
            "count": task.count,
        }
    return gettext("Not done")


def next_step(work: TaskWork | None) -> str:
    return gettext("Continue") if work and work.pk else gettext("Start")
