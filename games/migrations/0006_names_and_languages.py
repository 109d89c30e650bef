from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_series_without_draws"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="typed",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The name that they asked for in this party, if any.",
                max_length=96,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="language",
            field=models.CharField(blank=True, db_default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="player",
            name="namesake",
            field=models.PositiveSmallIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AlterField(
            model_name="player",
            name="account_key",
            field=models.TextField(blank=True, editable=False, null=True),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                fields=("account_key", "namesake"), name="one_account_a_name"
            ),
        ),
    ]
