from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import migrations
from django.db.models import F

# A date ends in the westmost time zone this long after it begins in UTC.
DATE_LASTS = timedelta(hours=36)


def keep_daily_codes_hidden(apps: Any, schema_editor: Any, now: datetime | None = None) -> None:
    """The first release showed a daily code at midnight UTC, when the west had yet to play it."""
    codes = apps.get_model("games", "SharedCode").objects
    for code in codes.filter(kind="daily", closes_at__gt=now or datetime.now(UTC)):
        day = date.fromisoformat(code.id.removeprefix("daily-"))
        end = datetime.combine(day, time.min, UTC) + DATE_LASTS
        if code.closes_at < end:
            codes.filter(id=code.id).update(closes_at=end)
            code.games.update(version=F("version") + 1)


def name_reports(apps: Any, schema_editor: Any) -> None:
    """The first release did not store the name that the reporter saw."""
    reports = apps.get_model("games", "Report").objects
    for report in reports.filter(name="", player__erased=False).select_related("player"):
        later_names = report.player.past_names.filter(until__gt=report.created_at)
        name = (later_names.order_by("until").first() or report.player).name
        reports.filter(id=report.id).update(name=name)


class Migration(migrations.Migration):
    dependencies = [("games", "0012_heartbeat_and_sign_out")]

    operations = [
        migrations.RunPython(keep_daily_codes_hidden, migrations.RunPython.noop),
        migrations.RunPython(name_reports, migrations.RunPython.noop),
    ]
