"""Keeping a series of rematches whole when some of its games are deleted."""

from collections.abc import Collection, Mapping

from django.db.models import Exists, OuterRef, Q

from games import models
from games.features import Spared
from games.store.announcing import touch

# A rematch has its own rules for timers and absence, which need its link to the previous game.
BEFORE_A_REMATCH = Spared(
    lambda now: Q(Exists(models.Game.objects.filter(previous=OuterRef("pk"), ended_at=None))),
    "Its rematch has not ended.",
)


def close_gaps(ids: Collection[str], now: float) -> None:
    """Link the games before and after these deleted ones. The series keeps its stored score."""
    linked = models.Game.objects.filter(Q(previous__in=ids) | Q(rematch__in=ids))
    neighbours = list(linked.exclude(id__in=ids).values_list("id", "previous", "rematch"))
    if not neighbours:
        return
    going = list(models.Game.objects.filter(id__in=ids).values_list("id", "previous", "rematch"))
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
