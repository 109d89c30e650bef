"""Keeping an attempt after its game is deleted, so streaks survive and no code is played twice."""

from collections.abc import Collection

from django.db.models import Q

from games import models
from games.features import Spared
from games.runtime.clock import as_datetime
from games.store import sql

_RESULTS = """
    SELECT game_id, board.status, board.rows_used
    FROM games_board AS board JOIN games_attempt USING (game_id) WHERE game_id IN ({ids})
"""


def _with_attempts_that_matter(now: float) -> Q:
    return Q(attempts__shared__kind="daily") | Q(attempts__shared__closes_at__gt=as_datetime(now))


GUESTS_WITH_ATTEMPTS = Spared(
    _with_attempts_that_matter, "They have played a daily code, or a challenge that is still open."
)


def keep_results(ids: Collection[str], now: float) -> None:
    """Copy the result of each of these games that is an attempt into the attempt's own row."""
    for game, status, rows_used in sql.run(_RESULTS, ids):
        models.Attempt.objects.filter(game=game).update(outcome=status, rows_used=rows_used)
