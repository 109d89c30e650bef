from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0011_downtime")]

    operations = [
        migrations.RenameModel("Pulse", "Heartbeat"),
        migrations.RenameModel("Dismissal", "SignOut"),
    ]
