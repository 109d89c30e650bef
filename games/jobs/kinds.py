"""Every kind of stored work. A job may run twice, so each handler must be safe to repeat."""

from collections.abc import Callable
from typing import NamedTuple

from games import models
from games.actions import merging, reminders
from games.analysis import judging, parties, puzzles, reviews
from games.jobs import push, reset_mail
from games.queries.mail import RESET_MAIL
from games.runtime import clock


class Kind(NamedTuple):
    """`run` blocks a thread of its own, and raises to be tried again later."""

    run: Callable[[models.Job], None]
    at_once: int = 1
    # Whether it waits while the server is busy with play, unless somebody has asked for it.
    can_wait: bool = False


KINDS = {
    # Apart, so that a duel's review queues behind neither a class's nor a large board's.
    "review": Kind(reviews.make, can_wait=True),
    "long_review": Kind(reviews.make, can_wait=True),
    "large_review": Kind(reviews.make, at_once=2),
    "puzzles": Kind(puzzles.stock_up, can_wait=True),
    "judge": Kind(judging.judge, at_once=2),
    "warm_up": Kind(judging.warm_up),
    "push": Kind(push.send, at_once=4),
    "reminder": Kind(lambda job: reminders.remind(job.subject, clock.now())),
    "party_awards": Kind(parties.give_awards, at_once=2),
    "second_try": Kind(lambda job: merging.release_second_try(job.subject)),
    RESET_MAIL: Kind(reset_mail.send, at_once=2),
}
