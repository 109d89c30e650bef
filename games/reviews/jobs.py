"""Reviewing a game, and judging a round or a tie-break that goes to the best reasoning."""

from functools import partial

from games import models, store
from games.engine.judging import awaits_judging, boards_to_judge
from games.reviews.actions.games import store_losses
from games.reviews.actions.reviews import store_review
from games.runtime import clock, database
from games.workers import pools, tasks
from games.workers.pools import pool_for
from games.workers.tasks import work_out


def review(job: models.Job) -> None:
    game = store.load([job.subject]).get(job.subject)
    if game is None:
        return
    database.release()
    store_review(game, work_out(game, pool_for(game.options.rules).run))


def judge(job: models.Job) -> None:
    game_id, number = job.subject.split()
    game = store.load_one(game_id)
    if not awaits_judging(game) or len(game.rounds) != int(number):
        return
    database.release()
    # The players are waiting, so this uses the play pool and not a review pool.
    queued = {
        seat: [pools.play.submit(partial(tasks.losses, game.options.rules, b)) for b in boards]
        for seat, boards in boards_to_judge(game).items()
    }
    losses = {
        seat: [loss for each in own for loss in each.result()] for seat, own in queued.items()
    }
    store_losses(game_id, int(number), losses, clock.now())


def warm_up(job: models.Job) -> None:
    """Start a solver worker while the round is played, so that judging does not wait for it."""
    pools.play.run(partial(tasks.par, store.load_one(job.subject).options.rules))
