from typing import Any

from django.db import migrations, models
from django.db.models import F, Q

ALLOWED_FOR = "The site's total downtime that its deadlines allow for."


def mark_running_clocks(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.filter(wakes_at__isnull=False)
    games.filter(Q(expires_at=None) | ~Q(wakes_at=F("expires_at"))).update(clock_runs=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0010_site_tag")]

    operations = [
        migrations.AddField(
            model_name="pulse",
            name="downtime",
            field=models.FloatField(
                db_default=0,
                default=0,
                help_text="The seconds of all gaps, less the clock's steps back.",
            ),
        ),
        migrations.AddField(
            model_name="party",
            name="downtime",
            field=models.FloatField(db_default=0, help_text=ALLOWED_FOR),
        ),
        migrations.AddField(
            model_name="game",
            name="downtime",
            field=models.FloatField(db_default=0, help_text=ALLOWED_FOR),
        ),
        migrations.AddField(
            model_name="game", name="clock_runs", field=models.BooleanField(db_default=False)
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=Q(clock_runs=True), fields=["downtime"], name="game_on_clock"
            ),
        ),
        migrations.RunPython(mark_running_clocks, migrations.RunPython.noop),
    ]
