"""Carrying out games' deadlines. A game that fails or is locked does not delay the others."""

from django.db.models import Q

from games import models, store
from games.engine.play import free_seats
from games.play.actions.locking import lock_games
from games.play.queries import presence
from games.play.queries.clocks import games_on_the_clock
from games.runtime import clock, outages
from games.runtime.clock import as_datetime
from games.store import damage, downtime, stranded

AT_ONCE = 200


def settle_due(now: float) -> bool:
    """Carry out the deadlines that have passed, and return whether there were any."""
    due = models.Game.objects.filter(wakes_at__lte=as_datetime(now - downtime.total()), damage=None)
    if ids := list(due.order_by("wakes_at").values_list("id", flat=True)[:AT_ONCE]):
        _settle(ids, now)
    return bool(ids)


def give_back_to_clocks(now: float) -> None:
    """Add the server's downtime to running clocks now, since open pages are counting them down."""
    total = downtime.total()
    # Using "less or greater" lets the database use the index, which "not equal" would not.
    owed = games_on_the_clock().filter(Q(downtime__lt=total) | Q(downtime__gt=total))
    if ids := list(owed.values_list("id", flat=True)[:AT_ONCE]):
        _settle(ids, now)


def give_back_to_stranded(ids: list[str]) -> None:
    """Give time back to games that wait for a player whose server process stopped responding."""
    # Each game has its own transaction, so that none is held while the others are looked at.
    for game_id in ids:
        with lock_games([game_id], now := clock.now(), wait=False) as locked:
            for game in locked:
                locked.put(stranded.give_time_back(game, now))


def look_again_at_damage(now: float) -> None:
    """Retry each damaged game, and put it back into play if it can be loaded and settled."""
    for game_id in list(models.Damage.objects.values_list("game", flat=True)):
        if _settle([game_id], now) and store.load([game_id]):
            damage.clear(game_id)


def _settle(ids: list[str], now: float) -> bool:
    try:
        with lock_games(ids, now, wait=False) as locked:
            return bool(list(locked))
    except outages.DATABASE_AWAY:
        raise
    except Exception as error:
        if len(ids) > 1:
            return all([_settle([game_id], now) for game_id in ids])  # noqa: C419
        damage.record(ids[0], f"its deadline failed with {type(error).__name__}: {error}")
        return False


def free_abandoned(game_ids: list[str], now: float) -> None:
    """Free the seats of players who joined from the lobby and left before they were ready."""
    # A game that another transaction holds is left for the next pass.
    with lock_games(game_ids, now, wait=False) as locked:
        # Locking records any downtime. Read this afterwards, so an outage is not taken for absence.
        seen = presence.last_seen(game_ids)
        for game in locked:
            locked.put(free_seats(game, seen[game.id], now))
