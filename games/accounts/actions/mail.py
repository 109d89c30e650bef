"""Queueing, retrying and cancelling the jobs that send password reset mail."""

from games import models
from games.access.identity import digest_of
from games.accounts.queries import RESET_MAIL, held_up
from games.jobs import actions as jobs
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic


@atomic
def ask_for_reset(address: str, site: str, language: str, now: float) -> None:
    """Queue a reset mail. No account is looked up here, so timing cannot reveal who has one."""
    subject, data = _subject(address), {"address": address, "site": site, "language": language}
    earlier = models.Job.objects.filter(kind=RESET_MAIL, subject=subject, process="")
    earlier.update(data=data, run_at=as_datetime(now), attempts=0)
    jobs.add(RESET_MAIL, subject, now, data=data)


def retry_failed(now: float) -> None:
    """Retry delayed mail and delete abandoned mail. Call it when a mail has got through."""
    models.Job.objects.filter(kind=RESET_MAIL, run_at=None).delete()
    held_up().filter(process="").update(run_at=as_datetime(now))


def cancel(address: str) -> None:
    models.Job.objects.filter(kind=RESET_MAIL, subject=_subject(address)).delete()


def _subject(address: str) -> str:
    return digest_of(address.casefold())
