from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_leagues"),
    ]

    operations = [
        migrations.AddField(
            model_name="party",
            name="host_phone",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The number shown by the browser that the host lets see who is stuck.",
                max_length=8,
            ),
        ),
    ]
