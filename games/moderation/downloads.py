"""What staff have told a player, as a file."""

from games import models
from games.downloads import Columns, Records, iso_time, records_of
from games.runtime.clock import as_seconds

_NOTICE: Columns[models.Notice] = {
    "at": lambda notice: iso_time(as_seconds(notice.created_at)),
    "kind": lambda notice: notice.kind,
    "about": lambda notice: notice.about or None,
    "until": lambda notice: iso_time(as_seconds(notice.until)),
    "read_at": lambda notice: iso_time(as_seconds(notice.read_at)),
}


def notice_records(player: models.Player, now: float) -> Records:
    return records_of(_NOTICE, player.notices.order_by("id"))
