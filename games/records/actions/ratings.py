"""Updating ratings when a rated game ends, and reversing that when staff void it."""

from collections.abc import Collection, Iterable, Sequence

from games import models
from games.engine import Game
from games.engine.ratings import Glicko, Result, after_playing, after_voiding, score_of
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store.announcing import touch

# A rating is identified by a player's id and a mode.
Key = tuple[str, str]


def rate_finished(ended: Iterable[Game]) -> None:
    """Update ratings for the finished rated games. Call it in the transaction that ends them."""
    finished = [game for game in ended if game.options.rated and game.status == "finished"]
    if not finished:
        return
    first_played = {key: _end_of(game) for game in reversed(finished) for key in _keys(game)}
    fresh = (
        models.Rating(player_id=player, mode=mode, played_at=as_datetime(at))
        for (player, mode), at in sorted(first_played.items())
    )
    models.Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    ratings = _lock(first_played)
    made = [c for game in finished for c in _rate(game, [ratings[key] for key in _keys(game)])]
    models.RatingChange.objects.bulk_create(made)
    for rating in ratings.values():
        rating.save()


@atomic
def void(game_id: str, now: float, *, even_unrated: bool = False) -> bool:
    """Void a game and reverse its rating changes. Return False if it has no result to void."""
    finished = models.Game.objects.filter(id=game_id, status="finished", voided=False)
    if not (finished if even_unrated else finished.filter(rated=True)).update(voided=True):
        return False
    touch([game_id])
    _take_win_from_series(game_id)
    standing = models.RatingChange.objects.filter(game=game_id, voided=False)
    changes = list(standing.select_for_update().order_by("id"))
    ratings = _lock([(change.player_id, change.mode) for change in changes])
    for change in changes:
        # A player who has since been deleted has no rating to correct.
        if rating := ratings.get((change.player_id, change.mode)):
            before = Glicko(change.before, change.deviation_before)
            after = Glicko(change.after, change.deviation_after)
            rating.rating, rating.deviation, _ = after_voiding(rating.stored, before, after)
            rating.games -= 1
            rating.save()
    standing.update(voided=True, voided_at=as_datetime(now))
    return True


def _take_win_from_series(game_id: str) -> None:
    """Subtract this game's win from the series score that each later rematch stores."""
    winners = models.Seat.objects.filter(game=game_id, won=True).values_list("player", flat=True)
    if len(winners) != 1:
        return
    winner, earlier = winners[0], [game_id]
    while earlier:
        rematches = models.Game.objects.filter(previous__in=earlier).order_by("id")
        # A player's score restarts if they skip a rematch, so the search ends there.
        counting = [g for g in rematches.select_for_update(no_key=True) if g.invited.get(winner)]
        for rematch in counting:
            rematch.invited[winner] -= 1
            rematch.save(update_fields=["invited"])
        earlier = [rematch.id for rematch in counting]
        touch(earlier)


def _keys(game: Game) -> list[Key]:
    return [(seat.person.id, game.mode.rating or "") for seat in game.seats]


def _end_of(game: Game) -> float:
    assert game.ended_at is not None
    return game.ended_at


def _lock(keys: Collection[Key]) -> dict[Key, models.Rating]:
    """Lock these ratings in order of id, so that two transactions cannot deadlock."""
    rows = models.Rating.objects.filter(player__in={player for player, _ in keys})
    locked = rows.select_for_update().order_by("id")
    return {key: row for row in locked if (key := (row.player_id, row.mode)) in keys}


def _rate(game: Game, ratings: Sequence[models.Rating]) -> list[models.RatingChange]:
    now = _end_of(game)
    before = [rating.as_of(now) for rating in ratings]
    changes = []
    for seat, rating in enumerate(ratings):
        after = after_playing(before[seat], [Result(before[1 - seat], score_of(game, seat))])
        rating.rating, rating.deviation, rating.volatility = after
        rating.games += 1
        rating.played_at = as_datetime(now)
        change = models.RatingChange(
            game_id=game.id,
            player_id=rating.player_id,
            mode=rating.mode,
            before=before[seat].rating,
            after=after.rating,
            deviation_before=before[seat].deviation,
            deviation_after=after.deviation,
            at=rating.played_at,
        )
        changes.append(change)
    return changes
