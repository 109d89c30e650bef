"""Reading calls: a spectator's own, and everybody's once their round is over."""

import threading

from cachetools import TTLCache
from django.db.models import Q, QuerySet

from games import models
from games.engine import Game
from games.engine.calls import Call, Results, results, rounds_over

# All spectators ask for results when a round ends, so those with over CROWD callers are cached.
CROWD = 100
_of_crowds: TTLCache[tuple[str, int], Results] = TTLCache(maxsize=64, ttl=2)
_lock = threading.Lock()


def own_calls(game: Game, player: str) -> list[Call]:
    return _read(models.Call.objects.filter(game_id=game.id, player_id=player), "round", "seat")


def results_of(game: Game) -> Results:
    """Return the results of the rounds that are over.

    Banned callers are left out, and so are those with a club's card, except in that club's games.
    """
    key = game.id, rounds_over(game)
    with _lock:
        found = _of_crowds.get(key)
    if found is None:
        rows = models.Call.objects.filter(game_id=game.id, round__lte=key[1], player__banned=False)
        rows = rows.filter(Q(player__card_club=None) | Q(player__card_club=game.club))
        found = results(game, _read(rows, "called_at", "id"))
        if len(found.table) > CROWD:
            with _lock:
                _of_crowds[key] = found
    return found


def _read(rows: QuerySet[models.Call], *order: str) -> list[Call]:
    columns = "player_id", "player__name", "round", "seat", "code", "after"
    return [Call(*row) for row in rows.order_by(*order).values_list(*columns)]
