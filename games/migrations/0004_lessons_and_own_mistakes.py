"""Lessons are not rated, and a row that a game began with is not its player's mistake."""

from typing import Any

from django.db import migrations


def unrate_lessons_in_hand(apps: Any, schema_editor: Any) -> None:
    """A lesson that already has a result keeps it, so that upgrading moves nobody's rating."""
    tries = apps.get_model("games", "PuzzleTry").objects
    tries.filter(lesson__isnull=False, number=None).update(rated=False)


def drop_borrowed_mistakes(apps: Any, schema_editor: Any) -> None:
    """The rows that "Try again from here" copies are dated at their game's creation."""
    puzzles, guesses, searches = (
        apps.get_model("games", name).objects for name in ("Puzzle", "Guess", "MistakeSearch")
    )
    suspects = puzzles.filter(game__assisted=True)
    for puzzle, owner, game, created_at, rows in list(
        suspects.values_list("id", "owner", "game", "game__created_at", "rows")
    ):
        if guesses.filter(game=game, row=len(rows) + 1, at=created_at).exists():
            puzzles.filter(id=puzzle).delete()
            # The owner may have made a later mistake here, or this one in the game that was copied.
            searches.filter(seat__player=owner).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0003_voids_and_inboxes")]
    operations = [
        migrations.RunPython(unrate_lessons_in_hand, migrations.RunPython.noop),
        migrations.RunPython(drop_borrowed_mistakes, migrations.RunPython.noop),
    ]
