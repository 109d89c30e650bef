"""Keeping a series of rematches whole when some of its games are deleted."""

from collections.abc import Collection, Mapping

from django.db.models import Exists, OuterRef, Q

from games import models
from games.features import Spared
from games.store import sql
from games.store.announcing import touch

# A rematch has its own rules for timers and absence, which need its link to the previous game.
BEFORE_A_REMATCH = Spared(
    lambda now: Q(Exists(models.Game.objects.filter(previous=OuterRef("pk"), ended_at=None))),
    "Its rematch has not ended.",
)

_LINKS = "SELECT id, previous_id, rematch_id FROM games_game "
_NEIGHBOURS = (
    _LINKS + "WHERE (previous_id IN ({ids}) OR rematch_id IN ({ids})) AND id NOT IN ({ids})"
)


def close_gaps(ids: Collection[str], now: float) -> None:
    """Link the games before and after these deleted ones. The series keeps its stored score."""
    neighbours = sql.run(_NEIGHBOURS, ids)
    if not neighbours:
        return
    going = sql.run(_LINKS + "WHERE id IN ({ids})", ids)
    earlier = {game: previous for game, previous, _ in going}
    later = {game: rematch for game, _, rematch in going}
    touch([game for game, _, _ in neighbours])
    for game, previous, rematch in neighbours:
        models.Game.objects.filter(id=game).update(
            previous=_first_to_stay(previous, earlier), rematch=_first_to_stay(rematch, later)
        )


def _first_to_stay(game: str | None, links: Mapping[str, str | None]) -> str | None:
    for _ in links:
        if game is None or game not in links:
            break
        game = links[game]
    return game
