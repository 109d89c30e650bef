"""A player's puzzles as a file."""

from games import models
from games.downloads import Columns, Records, for_spreadsheets, joined, records_of
from games.runtime.clock import as_seconds

_PUZZLE: Columns[models.PuzzleTry] = {
    "puzzle": lambda own: own.puzzle_id,
    "dealt_utc": lambda own: for_spreadsheets(as_seconds(own.dealt_at)),
    "from_game": lambda own: own.puzzle.game_id,
    "pegs": lambda own: own.puzzle.pegs,
    "colours": lambda own: own.puzzle.colours,
    "repeats": lambda own: own.puzzle.repeats,
    "rows": lambda own: joined(" ".join(map(str, row)) for row in own.puzzle.rows),
    "secret": lambda own: own.puzzle.answer if own.outcome else None,
    "outcome": lambda own: own.outcome,
    "first_time": lambda own: own.first_time,
    "hints": lambda own: own.hints,
    "rated": lambda own: own.rated,
    "puzzle_rating": lambda own: own.puzzle_rating and round(own.puzzle_rating),
    "before": lambda own: own.before and round(own.before),
    "after": lambda own: own.rating and round(own.rating),
}


def puzzle_records(player: models.Player, now: float) -> Records:
    """Return the player's puzzles, newest first. An answer is included only once it was shown."""
    tries = player.puzzle_tries.select_related("puzzle").defer("puzzle__walk_through")
    return records_of(_PUZZLE, list(tries.order_by("-dealt_at", "-id")))
