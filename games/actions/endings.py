"""What follows a game. Whatever is slow, or may fail, becomes a job."""

from collections.abc import Sequence

from games import models
from games.actions import jobs, ratings, reviews
from games.engine import Game


def follow_up(games: Sequence[Game], now: float) -> None:
    """Runs in the transaction that ends these games."""
    ratings.rate_finished(games)
    # Small boards are reviewed unasked: for statistics, and so that nobody has to wait.
    reviewed = [game for game in games if game.rounds and reviews.is_small(game.options.rules)]
    jobs.add_all([reviews.job_for(game, now) for game in reviewed])
    for game in games:
        if game.shared and _holds_back_a_second_try(game.seats[0].person.id, game.shared.id):
            jobs.add("second_try", game.id, now)


def _holds_back_a_second_try(account: str, code: str) -> bool:
    return models.Seat.objects.filter(player__merged_into=account, game__shared=code).exists()
