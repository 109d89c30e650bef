"""Admin pages for waiting and failing jobs. They omit a job's data, which may be private."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games import models
from games.features import job_kinds
from games.moderation.actions import acts as moderation
from games.moderation.queries.overview import FAILING
from games.staff.filters import choice_filter
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.search import Choice
from games.staff.tags import moment, redacted, words

STATES = {
    "failing": Choice("Failing", FAILING),
    "given-up": Choice("Given up", Q(run_at=None)),
}
# This is lazy because the kinds are known only once every feature, this one too, is imported.
KINDS: Any = SimpleLazyObject(
    lambda: {kind: Choice(words(kind), Q(kind=kind)) for kind in job_kinds()}
)


class JobAdmin(HistoryAdmin):
    detail_template = "moderation/job.html"
    list_display = ["job", "work", "state", "attempts", "last_error", "added"]
    list_filter = [
        choice_filter("state", STATES),
        choice_filter("kind", KINDS),
    ]
    ordering = ["-attempts", "id"]
    returns_to_list = True
    acts = {
        "retry": Act(
            "Try again",
            "This job, and every other failing job of its kind, is tried again at once.",
            "They are being tried again. Those that succeed leave this list.",
            lambda job: bool(job.error),
            moderation.retry,
        )
    }

    job = column("Job", lambda job: f"Job {job.id}")
    work = column("Work", lambda job: words(job.kind))
    last_error = column("Last error", lambda job: redacted(job.error) or "–")
    added = time_column("Added")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).defer("data")

    @admin.display(description="State (UTC)")
    def state(self, job: models.Job) -> str:
        if job.run_at is None:
            return "Given up"
        if job.process:
            return "Running"
        return f"Next try at {moment(job.run_at, '%H:%M:%S')}" if job.error else "Waiting"

    def detail(self, request: HttpRequest, subject: models.Job) -> Context:
        game = models.Game.objects.filter(id=subject.subject).values_list("id", flat=True)
        return {"title": self.job(subject), "state": self.state(subject), "game": game.first()}
