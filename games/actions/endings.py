"""What follows a round or a game. Whatever is slow, or may fail, becomes a job."""

from collections.abc import Sequence

from games import models
from games.actions import jobs, ratings, reviews
from games.engine import Game
from games.engine.judging import awaits_judging


def follow_up(games: Sequence[Game], now: float) -> None:
    """Runs in the transaction that ends these games."""
    ratings.rate_finished(games)
    # Small boards are reviewed unasked: for statistics, and so that nobody has to wait.
    reviewed = [game for game in games if game.rounds and reviews.is_small(game.options.rules)]
    jobs.add_all([reviews.job_for(game, now) for game in reviewed])
    for game in games:
        if game.shared and _holds_back_a_second_try(game.seats[0].person.id, game.shared.id):
            jobs.add("second_try", game.id, now)


def follow_rounds(changes: Sequence[tuple[Game | None, Game]], now: float) -> None:
    """Runs in the transaction that stores these changes."""
    for old, new in changes:
        if new.options.ranking != "skill":
            continue
        host = new.seats[new.host or 0].person.id if new.seats else ""
        if new.rounds and not (old and old.rounds):
            jobs.add("warm_up", new.id, now, host)
        if awaits_judging(new) and not (old and awaits_judging(old)):
            jobs.add("judge", f"{new.id} {len(new.rounds)}", now, host)


def _holds_back_a_second_try(account: str, code: str) -> bool:
    return models.Seat.objects.filter(player__merged_into=account, game__shared=code).exists()
