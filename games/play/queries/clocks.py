"""Which clocks are running, and what deadlines will be once downtime is given back."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import QuerySet

from games import models, store
from games.engine import Game
from games.engine.downtime import give_back
from games.store.downtime import stored_total


def games_on_the_clock() -> QuerySet[models.Game]:
    return models.Game.objects.filter(clock_runs=True, damage=None)


def clock_is_running() -> bool:
    parties = models.Party.objects.filter(expires_at__isnull=False, deadline__isnull=False)
    return games_on_the_clock().exists() or parties.exists()


def load_with_owed_time(ids: Iterable[str]) -> dict[str, Game]:
    """Load games with downtime added to their deadlines, without storing the change."""
    games = store.load(ids)
    total = stored_total() if games else 0
    return {
        key: replace(give_back(game, total), version=game.version) for key, game in games.items()
    }
