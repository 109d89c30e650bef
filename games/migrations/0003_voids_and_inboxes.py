"""Apart from the tables, since PostgreSQL cannot alter one in the transaction that fills it."""

from typing import Any

from django.db import migrations


def mark_voided(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    games.filter(rating_changes__voided=True).update(voided=True)


def fill_inboxes(apps: Any, schema_editor: Any) -> None:
    """Games in play already wait for somebody."""
    item = apps.get_model("games", "InboxItem")
    for game in apps.get_model("games", "Game").objects.filter(ended_at=None).exclude(mode="solo"):
        seats = {seat.number: seat for seat in game.seats.all()}
        seated = {seat.player_id for seat in seats.values()}
        waiting = [
            (player, "offer")
            for player in game.invited
            if game.status == "waiting" and player not in seated
        ]
        if last := game.rounds.order_by("number").last():
            breakers = game.boards.filter(round=last.number, status="open").values_list(
                "seat", flat=True
            )
            owing = [last.maker] if last.phase == "setting" else breakers
            waiting += [
                (seats[number].player_id, "your_move") for number in owing if number in seats
            ]
        item.objects.bulk_create(
            item(game=game, player_id=player, kind=kind, at=game.created_at)
            for player, kind in waiting
            if game.created_at and not player.startswith("bot-")
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0002_second_format")]
    operations = [
        migrations.RunPython(mark_voided, migrations.RunPython.noop),
        migrations.RunPython(fill_inboxes, migrations.RunPython.noop),
    ]
