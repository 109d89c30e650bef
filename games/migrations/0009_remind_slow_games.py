"""Slow games that are already in play get the job that reminds their players of a forfeit."""

from datetime import timedelta
from typing import Any

from django.db import migrations


def add_reminders(apps: Any, schema_editor: Any) -> None:
    job = apps.get_model("games", "Job")
    games = apps.get_model("games", "Game").objects.filter(pace="slow", status="playing")
    times = (
        (key, at - timedelta(days=2)) for key, at in games.values_list("id", "expires_at") if at
    )
    job.objects.bulk_create(
        (
            job(kind="reminder", subject=f"{key} {at.timestamp()}", created_at=at, run_at=at)
            for key, at in times
        ),
        batch_size=1000,
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0008_reminders_and_offers")]
    operations = [migrations.RunPython(add_reminders, migrations.RunPython.noop)]
