"""The pages that set a task, list a club's tasks, show who has done one, and play one."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.clubs.actions import tasks as actions
from games.clubs.queries import tasks as queries
from games.clubs.queries.errands import errands_at
from games.clubs.queries.members import members_of, membership
from games.clubs.views.forms import ClubPage
from games.clubs.words.tasks import due_and_board, due_date, how_far, next_step, task_name
from games.engine import PRESETS, State
from games.engine.refusals import NotFound
from games.features import Origin
from games.models import Member, Task, TaskWork
from games.records.queries.challenges import game_of
from games.records.views.progress import LEVELS
from games.runtime import clock
from games.web.days import today_for
from games.web.labels import PRESET_NAMES, board_name

LATEST_ENDED = 2
TASK_LEVELS = {"own": _("Each member’s own level")} | {
    key: LEVELS[key] for key in actions.LEVEL_RATINGS
}


class Entry(NamedTuple):
    """A task in a list. `status` is the viewer's own work or, for a leader, the whole club's."""

    id: str
    name: str
    due: str
    status: str
    is_done: bool


def _entries(viewer: Member, standings: Sequence[queries.TaskStanding]) -> list[Entry]:
    def entry(each: queries.TaskStanding) -> Entry:
        if viewer.leads:
            status, is_done = _tally(each.done, each.asked), 0 < each.done == each.asked
        else:
            status, is_done = how_far(each.task, each.own), each.own.done_at is not None
        due = due_and_board(each.task, each.is_open)
        return Entry(each.task.id, task_name(each.task), due, status, is_done)

    return list(map(entry, standings))


def _tally(done: int, asked: int) -> str:
    return gettext("Done by %(done)s of %(all)s") % {"done": done, "all": asked}


def section(viewer: Member, members: Sequence[Member], now: float) -> dict[str, object]:
    standings = queries.standings(viewer, members, now, LATEST_ENDED + 1)
    has_more = sum(not each.is_open for each in standings) > LATEST_ENDED
    errands = errands_at([viewer], now, name_club=False)[viewer.player_id]
    # Tasks that the viewer has yet to do are shown at the top of the page, so the list omits them.
    waiting = {errand["id"] for errand in errands}
    latest = standings[:-1] if has_more else standings
    tasks = _entries(viewer, [each for each in latest if each.task.id not in waiting])
    return {"errands": errands, "tasks": tasks, "more_tasks": has_more}


@require_safe
@never_cache
def tasks_page(request: HttpRequest, club_id: str) -> HttpResponse:
    viewer = membership(club_id, player_of(request))
    tasks = _entries(viewer, queries.standings(viewer, members_of(viewer.club), clock.now()))
    return render(request, "clubs/tasks.html", {"club": viewer.club, "tasks": tasks})


class TaskForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[("puzzles", _("Puzzles")), ("code", _("A code to crack"))], initial="puzzles"
    )
    count = forms.TypedChoiceField(
        label=_("How many puzzles"),
        choices=[(count, count) for count in (1, 2, 3, 4, 5, 8, 10, 15, 20, 30)],
        coerce=int,
        initial=5,
    )
    level = forms.ChoiceField(label=_("Level"), choices=list(TASK_LEVELS.items()))
    board = forms.ChoiceField(label=_("Board"), choices=list(PRESET_NAMES.items()))
    code = forms.CharField(
        label=_("The code"),
        required=False,
        max_length=200,
        help_text=_(
            "Type letters or digits, such as ROGY or 1243. Leave it empty for a random code."
        ),
        widget=forms.TextInput({"dir": "ltr", "autocomplete": "off", "spellcheck": "false"}),
    )
    due = forms.DateField(label=_("Due date"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class NewTask(ClubPage):
    template_name = "clubs/new_task.html"
    form_class = TaskForm
    for_leaders = True

    def get_initial(self) -> dict[str, Any]:
        return {"due": today_for(self.request, clock.now()) + timedelta(weeks=1)}

    def form_valid(self, form: Any) -> HttpResponse:
        self.chosen = form.cleaned_data
        return super().form_valid(form)

    def act(self, asked: str) -> HttpResponse:
        chosen, now = self.chosen, clock.now()
        if chosen["kind"] == "puzzles":
            count, level = chosen["count"], chosen["level"]
            actions.set_puzzles(self.club.id, self.player, count, level, chosen["due"], now)
        else:
            rules, code = PRESETS[chosen["board"]], chosen["code"] or None
            actions.set_code(self.club.id, self.player, rules, code, chosen["due"], now)
        messages.success(self.request, gettext("The task waits on each member’s home page."))
        return redirect("club", self.club.id)


class TaskPage(ClubPage):
    template_name = "clubs/task.html"

    def _task(self) -> Task:
        task, _ = queries.find_task(self.kwargs["task_id"], self.player)
        if task.club_id != self.club.id:
            raise NotFound("There is no such task.")
        return task

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        task = self._task()
        is_open = queries.is_open(task, clock.now())
        own = queries.work_of(task, self.player.id)
        lines = queries.work_on(task, members_of(self.club)) if self.member.leads else []
        starters = queries.starters(task) if self.member.leads else set()

        def line(member: Member, work: TaskWork) -> tuple[str, str, bool]:
            only_begun = member.player_id in starters and not work.done_at and not work.solved
            status = gettext("Begun, but not finished") if only_begun else how_far(task, work)
            return member.player.name, status, bool(work.done_at and work.solved)

        return super().get_context_data(
            task=task,
            name=task_name(task),
            due=due_date(task, is_open),
            terms=board_name(task.code.rules) if task.code else TASK_LEVELS.get(task.level),
            is_open=is_open,
            own=own,
            status=how_far(task, own),
            next_step=next_step(own),
            lines=[line(each, work) for each, work in lines],
            tally=_tally(sum(work.done_at is not None for _, work in lines), len(lines)),
            **kwargs,
        )

    def act(self, asked: str) -> HttpResponse:
        actions.delete_task(self._task(), self.player)
        messages.success(self.request, gettext("The task is deleted."))
        return redirect("club", self.club.id)


@require_safe
@never_cache
def do_task(request: HttpRequest, task_id: str) -> HttpResponse:
    """Open a task's next puzzle or its code, or else the page that says how the task stands."""
    task, member = queries.find_task(task_id, player_of(request))
    back, work = (
        reverse("club_task", args=[task.club_id, task.id]),
        queries.work_of(task, member.player_id),
    )
    if work.done_at or not queries.is_open(task, clock.now()):
        return redirect(back)
    if task.kind == "code":
        if task.code and (game := game_of(task.code, member.player_id)):
            return redirect("game", game)
        return redirect("challenge", task.code_id) if task.code_id else redirect(back)
    series = {
        "next": f"/tasks/{task.id}/puzzle",
        "back": back,
        "solved": work.solved,
        "count": task.count,
    }
    return render(request, "puzzles/puzzle.html", {"data": {"puzzle": None, "series": series}})


def origin_of(state: State) -> Origin | None:
    """Return the way back from a game to its task. Only the club's members can open the game."""
    shared = state["shared"]
    task = (
        shared and shared["kind"] == "challenge" and Task.objects.filter(code=shared["id"]).first()
    )
    if not task:
        return None
    link = reverse("club_task", args=[task.club_id, task.id])
    return {"link": link, "label": gettext("Back to the task")}


urlpatterns = [
    path("clubs/<str:club_id>/tasks", tasks_page, name="club_tasks"),
    path("clubs/<str:club_id>/tasks/new", NewTask.as_view(), name="new_task"),
    path("clubs/<str:club_id>/tasks/<str:task_id>", TaskPage.as_view(), name="club_task"),
    path("tasks/<str:task_id>", do_task, name="do_task"),
]
