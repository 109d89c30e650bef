"""Count the stored score of each series again, leaving out draws and void games."""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import F


def recount_series(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    rematches = games.exclude(previous=None)
    replayed = rematches.values("previous")
    won = apps.get_model("games", "Seat").objects.filter(
        game__in=replayed, game__voided=False, won=True
    )
    winners = defaultdict(list)
    for game, player in won.values_list("game", "player"):
        winners[game].append(player)
    following = defaultdict(list)
    for game, previous, invited in rematches.values_list("id", "previous", "invited"):
        following[previous].append((game, invited))

    # Each entry is a game and the wins that came before it, starting from the first of each series.
    pending = list(games.filter(id__in=replayed, previous=None).values_list("id", "invited"))
    while pending:
        previous, before = pending.pop()
        for game, stored in following[previous]:
            wins = {p: before.get(p, 0) + (winners[previous] == [p]) for p in stored}
            if wins != stored:
                games.filter(id=game).update(invited=wins, version=F("version") + 1)
            pending.append((game, wins))


class Migration(migrations.Migration):
    dependencies = [("games", "0004_lessons_and_own_mistakes")]
    operations = [migrations.RunPython(recount_series, migrations.RunPython.noop)]
