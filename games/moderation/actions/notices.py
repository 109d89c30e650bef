"""Telling a player what staff decided, and noting that they have read it."""

from datetime import datetime

from django.db.models import QuerySet

from games import models
from games.models.moderation import NoticeKind
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic


def tell(
    player: models.Player,
    kind: NoticeKind,
    now: float,
    about: str = "",
    until: datetime | None = None,
) -> None:
    player.notices.create(kind=kind, about=about, until=until, created_at=as_datetime(now))


def tell_reporters(reports: QuerySet[models.Report], now: float) -> None:
    """Tell each reporter that their report was dealt with, without revealing the verdict."""
    reporters = reports.filter(reporter__erased=False)
    ids = {
        account or guest
        for guest, account in reporters.values_list("reporter", "reporter__merged_into")
    }
    models.Notice.objects.bulk_create(
        models.Notice(player_id=key, kind="report", created_at=as_datetime(now)) for key in ids
    )


@atomic
def mark_read(player: models.Player, up_to: int, now: float) -> None:
    """Mark the notices that a page showed as read. Any that arrived later stay unread."""
    shown = player.notices.filter(id__lte=up_to, read_at=None)
    # A ban's notice stays while the ban lasts, and then says that it is over.
    (shown.exclude(kind="ban") if player.banned else shown).update(read_at=as_datetime(now))
