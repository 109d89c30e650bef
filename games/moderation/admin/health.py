"""The health card: how the site is set up, and the remedy for whatever is wrong with it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat, pluralize
from django.utils.timesince import timesince

from games import models
from games.accounts import queries as mail
from games.moderation.queries.overview import FAILING
from games.runtime import clock, disk, outages, problems, public_address
from games.staff.tags import redacted

# A manual backup is overdue after this many seconds.
OLD_BACKUP = 8 * 24 * 60 * 60


class Line(NamedTuple):
    """One line of the health card. Each of its `problems` ends with what to do."""

    subject: str
    fact: str
    problems: Sequence[str] = ()


def lines(request: HttpRequest) -> list[Line]:
    return [
        Line("Version", settings.VERSION),
        _address(request),
        _data(),
        _backups(clock.now()),
        _mail(),
        _push(request),
        _work(),
    ]


def _address(request: HttpRequest) -> Line:
    origin = public_address.origin(request)
    local = ", for this computer only. --host 0.0.0.0 lets in others."
    fact = origin + (local if public_address.is_local(origin) else "")
    return Line("Address and proxy", fact, problems.about(problems.PROXY))


def _data() -> Line:
    subjects = (problems.DAMAGE, problems.PROCESSES, problems.KEY)
    found = [advice for subject in subjects for advice in problems.about(subject)]
    if disk.is_short():
        found.append("The disk is nearly full, so no new game can begin. Free some space.")
    if not settings.SECRET_KEY_IS_SET and not (settings.DATA_DIR / "secret_key").exists():
        found.append(
            "The file secret_key has gone, and the site will not start again without it. "
            "Put it back: every backup is a zip that holds it."
        )
    if outages.is_away(outages.REDIS):
        found.append("Redis does not answer, so moves come late. Start it, or mend REDIS_URL.")
    games = "" if disk.sqlite_file() else " The games are in PostgreSQL."
    return Line(
        "Data", f"{settings.DATA_DIR}, with {filesizeformat(disk.free())} free.{games}", found
    )


def _backups(now: float) -> Line:
    found, note = problems.about(problems.BACKUP), settings.DATA_DIR / disk.LAST_BACKUP
    is_automatic = bool(disk.sqlite_file() and settings.BACKUPS_KEPT)
    made = note.stat().st_mtime if note.exists() else 0
    if made:
        age = timesince(clock.as_datetime(made), clock.as_datetime(now), depth=1)
        when = "Just now" if now - made < 60 else f"{age} ago"
        fact = f"{when}, to {note.read_text('utf-8')}."
    else:
        fact = "None yet."
    if is_automatic:
        fact += f" One is made daily if anything has changed, and {settings.BACKUPS_KEPT} are kept."
    elif now - made > OLD_BACKUP:
        found.append("There is no recent backup, and none is automatic. Run: mastermind backup")
    return Line("Last backup", fact, found)


def _mail() -> Line:
    if not settings.EMAIL_URL:
        return Line("Mail", "Off, so nobody can reset a password. EMAIL_URL turns it on.")
    remedy = "Check EMAIL_URL and EMAIL_FROM, and restart."
    fact = f"From {settings.DEFAULT_FROM_EMAIL}, through {settings.EMAIL_HOST}."
    return Line("Mail", fact, _failures(mail.held_up(), remedy))


def _push(request: HttpRequest) -> Line:
    count = models.PushSubscription.objects.count()
    fact = f"{count:,} browser{pluralize(count)} subscribed."
    if not public_address.origin(request).startswith("https:"):
        fact += " Other devices need an HTTPS address for it."
    remedy = "Let this machine make HTTPS requests, and check its clock and MASTERMIND_URL."
    found = _failures(models.Job.objects.filter(FAILING, kind="push"), remedy)
    refused = models.PushSubscription.objects.exclude(refused_with=None)
    if status := refused.values_list("refused_with", flat=True).last():
        count = refused.count()
        found.append(
            f"The latest push to {count:,} browser{pluralize(count)} was refused, with status "
            f"{status}. Check this machine’s clock and MASTERMIND_URL."
        )
    return Line("Push", fact, found)


def _work() -> Line:
    others = models.Job.objects.exclude(kind__in=("push", mail.RESET_MAIL))
    # Every slow game has a reminder, which is not work to do until its day comes.
    count = others.exclude(kind="reminder", attempts=0).count()
    remedy = "The server’s log has the cause. Mend it, then try again under Jobs."
    fact = f"{count:,} job{pluralize(count)} to do."
    return Line("Other work", fact, _failures(others.filter(FAILING), remedy))


def _failures(jobs: QuerySet[models.Job], remedy: str) -> list[str]:
    latest = jobs.order_by("-id").values_list("error", flat=True).first()
    if latest is None:
        return []
    return [f"{jobs.count():,} failing, the latest with “{redacted(latest)[:200]}”. {remedy}"]
