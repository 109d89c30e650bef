"""The page on which a club's leaders see who needs help, and with what."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import TypedDict, get_args

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.clubs.queries.members import leadership
from games.clubs.queries.progress import Line, Tally, progress_of, weeks_of
from games.engine.puzzles import Skill
from games.records.views.progress import SKILLS
from games.runtime import clock
from games.web.paging import page_number

WEEKS_A_PAGE = 8


class Row(TypedDict):
    """What the table shows of one member.

    It is a dictionary whose figures are text already, because templates read that fastest.
    """

    player: str
    name: str
    leads: bool
    reasons: list[str]
    tasks: str
    task_marks: SafeString
    points: str
    point_bars: SafeString
    rating: str
    change: str
    step: str


@require_safe
@never_cache
def progress_page(request: HttpRequest, club_id: str) -> HttpResponse:
    club, now = leadership(club_id, player_of(request)).club, clock.now()
    every_week, page = weeks_of(club, now), page_number(request)
    page = min(page, -(-len(every_week) // WEEKS_A_PAGE))
    end = len(every_week) - (page - 1) * WEEKS_A_PAGE
    weeks, lines = progress_of(club, every_week[max(0, end - WEEKS_A_PAGE) : end], now)
    # The sort is stable, so each group stays in the order of names.
    lines.sort(key=lambda line: -line.warnings)
    context = {
        "club": club,
        "weeks": weeks,
        "rows": _rows(weeks, lines),
        "needing": sum(line.needs_help for line in lines),
        "steps": _steps(lines),
        "earlier": page + 1 if end > WEEKS_A_PAGE else None,
        "later": page - 1,
    }
    return render(request, "clubs/progress.html", context)


def _steps(lines: Sequence[Line]) -> list[dict[str, object]]:
    """Return each kind of step with the members who miss it most, the commonest first."""
    names: dict[Skill, list[str]] = {skill: [] for skill in get_args(Skill)}
    for line in lines:
        if not line.member.leads and (skill := line.puzzles.weakest):
            names[skill].append(line.member.player.name)
    most = max(map(len, names.values()))
    return [
        {"name": SKILLS[skill][0], "tip": SKILLS[skill][1], "members": members, "most": most}
        for skill, members in sorted(names.items(), key=lambda pair: -len(pair[1]))
        if members
    ]


def _rows(weeks: Sequence[date], lines: Sequence[Line]) -> list[Row]:
    days = [date_format(monday, "MONTH_DAY_FORMAT") for monday in weeks]
    best = max((week.points or 0 for line in lines for week in line.weeks), default=0)
    steps = {skill: str(name) for skill, (name, _) in SKILLS.items()}
    of_all = gettext("%(done)s of %(all)s")
    of_points = gettext("Party points in the week of %(day)s: %(points)s")

    # A full club has thousands of marks but few different ones, so each is drawn only once.
    @cache
    def mark(day: str, done: int, missed: int, to_do: int) -> str:
        return _task_mark(day, Tally(done, missed, to_do))

    @cache
    def bar(day: str, points: int | None) -> str:
        return _points_bar(of_points, day, points, best)

    def row(line: Line) -> Row:
        total, form, shown = line.total, line.puzzles, list(zip(days, line.weeks, strict=True))
        return Row(
            player=line.member.player_id,
            name=line.member.player.name,
            leads=line.member.leads,
            reasons=_reasons(line),
            tasks=of_all % {"done": total.done, "all": total.tasks} if total.tasks else "",
            task_marks=SafeString("".join(mark(d, w.done, w.missed, w.to_do) for d, w in shown)),
            points="" if total.points is None else str(total.points),
            point_bars=SafeString("".join(bar(day, week.points) for day, week in shown)),
            rating="" if form.rating is None else str(form.rating),
            change=f"{form.change:+}".replace("-", "−") if form.change else "",
            step=steps[skill] if (skill := form.weakest) else "",
        )

    return list(map(row, lines))


def _reasons(line: Line) -> list[str]:
    reasons = []
    if line.is_behind:
        tasks = {"done": sum(line.latest_tasks), "all": len(line.latest_tasks)}
        reasons.append(gettext("Latest tasks: %(done)s of %(all)s done") % tasks)
    if line.misses_codes:
        codes = {"done": sum(line.latest_codes), "all": len(line.latest_codes)}
        reasons.append(gettext("Latest codes: %(done)s of %(all)s cracked") % codes)
    if line.is_stuck:
        puzzles = {"done": line.puzzles.solved, "all": line.puzzles.tried}
        reasons.append(gettext("Latest puzzles: %(done)s of %(all)s right first time") % puzzles)
    return reasons


def _task_mark(day: str, week: Tally) -> str:
    if not week.tasks:
        return "<i></i>"
    look = "to-do" if week.to_do else "done"
    if week.missed:
        look = "some" if week.done else "missed"
    text = gettext("Week of %(day)s: %(done)s done, %(missed)s missed, %(to_do)s still open")
    label = text % {"day": day, "done": week.done, "missed": week.missed, "to_do": week.to_do}
    return format_html('<i class="{}" role="img" title="{}"></i>', look, label)


def _points_bar(label: str, day: str, points: int | None, best: int) -> str:
    if points is None:
        return "<i></i>"
    return format_html(
        '<i class="bar-{}" role="img" title="{}"></i>',
        # The bars have ten heights, and any points at all reach the first.
        -(-10 * points // max(best, 1)),
        label % {"day": day, "points": points},
    )


urlpatterns = [path("clubs/<str:club_id>/progress", progress_page, name="club_progress")]
