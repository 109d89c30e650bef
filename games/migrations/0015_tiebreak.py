from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_chase"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="tiebreak",
            field=models.BooleanField(db_default=False),
        ),
    ]
