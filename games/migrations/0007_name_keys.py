"""Work out the stored keys of names again, so that they ignore which keyboard typed a mark."""

from typing import Any

from django.db import migrations

from games.engine.names import name_key


def rekey_accounts(apps: Any, schema_editor: Any) -> None:
    """Accounts whose keys become the same keep their names, and are numbered as namesakes."""
    players = apps.get_model("games", "Player").objects
    accounts = players.exclude(account_key=None).order_by("created_at", "id")
    stored = accounts.values_list("id", "name", "account_key")
    changed = {player: key for player, name, old in stored if (key := name_key(name)) != old}
    for player, key in changed.items():
        taken = players.filter(account_key=key).values_list("namesake", flat=True)
        players.filter(id=player).update(account_key=key, namesake=max(taken, default=-1) + 1)


def rekey_reset_names(apps: Any, schema_editor: Any) -> None:
    past_names = apps.get_model("games", "PastName").objects
    for past, name in list(past_names.exclude(reset_key="").values_list("id", "name")):
        past_names.filter(id=past).update(reset_key=name_key(name))


class Migration(migrations.Migration):
    dependencies = [("games", "0006_names_and_languages")]
    operations = [
        migrations.RunPython(rekey_accounts, migrations.RunPython.noop),
        migrations.RunPython(rekey_reset_names, migrations.RunPython.noop),
    ]
