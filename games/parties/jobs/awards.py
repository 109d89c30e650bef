"""A party's awards, which wait for the reviews of its solved boards."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from django.db import transaction

from games import models, store
from games.parties import store as party_store
from games.parties.actions import commands
from games.parties.queries import judged
from games.reviews.actions.reviews import store_review
from games.runtime import clock, database
from games.workers import pools as workers
from games.workers.pools import is_small
from games.workers.tasks import work_out

# This many reviews share a commit. A larger batch would delay guesses in other games.
AT_A_TIME = 40


def give_awards(job: models.Job) -> None:
    """Finish missing reviews and store the awards. Large boards are too slow to review here."""
    party = party_store.load_one(job.subject)
    if is_small(party.options.rules):
        results = (result for entrant in party.present for result in entrant.results)
        solved = {result.game for result in results if result.status == "solved"}
        missing = sorted(solved - judged(party.id).keys())
        for first in range(0, len(missing), AT_A_TIME):
            _review(missing[first : first + AT_A_TIME])
    commands.store_awards(party.id, judged(party.id), clock.now())


def _review(ids: list[str]) -> None:
    """Review these games now on every review worker, skipping the job queue since people wait."""
    games = list(store.load(ids).values())
    models.Job.objects.filter(kind="review", subject__in=ids, process="").delete()
    database.release()
    pools = [workers.small_reviews, *[workers.large_reviews] * workers.large_reviews.size]
    with ThreadPoolExecutor(len(pools)) as threads:
        reviews = list(threads.map(work_out, games, cycle(pool.run for pool in pools)))
    with transaction.atomic():
        for game, review in zip(games, reviews, strict=True):
            store_review(game, review)
