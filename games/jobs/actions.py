"""Adding, claiming and retrying stored jobs. `games.jobs.runner` runs them."""

from collections.abc import Collection, Mapping, Sequence

from django.db.models import F

from games import models
from games.models.job import LONGEST_DELAY
from games.runtime.clock import as_datetime
from games.runtime.process import AfterCommit

# A claim expires this many seconds after its process last renewed it.
LEASE = 12
MOST_ATTEMPTS = 15

# `jobs.runner` listens to this signal, so that it need not wait for its next poll.
added: AfterCommit[None] = AfterCommit()


def new(
    kind: str, subject: str, now: float, owner: str = "", data: Mapping[str, object] | None = None
) -> models.Job:
    at = as_datetime(now)
    return models.Job(
        kind=kind, subject=subject, owner=owner, data=data or {}, created_at=at, run_at=at
    )


def add(
    kind: str, subject: str, now: float, owner: str = "", data: Mapping[str, object] | None = None
) -> None:
    """Add a job unless one has this kind and subject. Call it in the transaction that needs it."""
    add_all([new(kind, subject, now, owner, data)])


def add_all(jobs: Sequence[models.Job]) -> None:
    if jobs:
        models.Job.objects.bulk_create(jobs, ignore_conflicts=True)
        added.send(None)


def hurry(job: models.Job) -> None:
    """Add a job that somebody is waiting for, or mark the existing one as urgent."""
    add_all([job])
    models.Job.objects.filter(kind=job.kind, subject=job.subject).update(urgent=True)
    added.send(None)


def claim(job: models.Job, process: str, now: float) -> bool:
    """Try to claim a due job, and return whether this process got it. Only one process can."""
    as_seen = models.Job.objects.filter(id=job.id, run_at=job.run_at, attempts=job.attempts)
    if job.attempts >= MOST_ATTEMPTS and job.process:
        as_seen.update(run_at=None, process="", error="Its process stopped while running it.")
        return False
    job.attempts, job.process = job.attempts + 1, process
    return bool(as_seen.update(run_at=_lease(now), process=process, attempts=F("attempts") + 1))


def renew(ids: Collection[int], process: str, now: float) -> None:
    models.Job.objects.filter(id__in=ids, process=process).update(run_at=_lease(now))


def release(now: float, process: str | None = None) -> None:
    """Release the job and bot claims of one process, or of all processes if none is named."""
    jobs, bots = models.Job.objects.exclude(process=""), models.BotClaim.objects.all()
    if process:
        jobs, bots = jobs.filter(process=process), bots.filter(process=process)
    jobs.update(run_at=as_datetime(now), process="")
    bots.delete()


def finish(job: models.Job) -> None:
    models.Job.objects.filter(id=job.id).delete()


def back_off(job: models.Job, error: str, now: float) -> None:
    delay = min(2 * 3 ** (job.attempts - 1), LONGEST_DELAY)
    again = as_datetime(now + delay) if job.attempts < MOST_ATTEMPTS else None
    own = models.Job.objects.filter(id=job.id, process=job.process)
    own.update(run_at=again, process="", error=error)


def _lease(now: float) -> object:
    return as_datetime(now + LEASE)
