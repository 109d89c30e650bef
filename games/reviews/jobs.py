"""Reviewing a game, and judging a round or a tie-break that goes to the best reasoning."""

from functools import partial

from games import models, store
from games.engine.judging import awaits_judging, boards_to_judge
from games.reviews.actions.games import store_losses
from games.reviews.actions.reviews import store_review
from games.runtime import clock, database
from games.workers import tasks
from games.workers.pools import play_pool, review_pool
from games.workers.tasks import work_out


def review(job: models.Job) -> None:
    game = store.load([job.subject]).get(job.subject)
    if game is None:
        return
    database.release()
    run = partial(review_pool(game.options.rules).run, owner=job.owner)
    store_review(game, work_out(game, run))


def judge(job: models.Job) -> None:
    game_id, number = job.subject.split()
    game = store.load_one(game_id)
    if not awaits_judging(game) or len(game.rounds) != int(number):
        return
    database.release()
    # The players are waiting, so this uses the play pool and not a review pool.
    rules = game.options.rules
    queued = {
        seat: [play_pool(rules).submit(partial(tasks.losses, rules, b), job.owner) for b in boards]
        for seat, boards in boards_to_judge(game).items()
    }
    losses = {
        seat: [loss for each in own for loss in each.result()] for seat, own in queued.items()
    }
    store_losses(game_id, int(number), losses, clock.now())


def warm_up(job: models.Job) -> None:
    """Start a solver worker while the round is played, so that judging does not wait for it."""
    rules = store.load_one(job.subject).options.rules
    play_pool(rules).run(partial(tasks.par, rules), job.owner)
