"""What the reviews feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature, JobKind
from games.reviews import api, jobs
from games.reviews.actions import reviews
from games.reviews.views import page

feature = Feature(
    pages=page.urlpatterns,
    api=[api.solver_router, api.coaching_router],
    jobs={
        # Separate queues stop a short review from waiting behind many boards or a large board.
        "review": JobKind(jobs.review, can_wait=True),
        "long_review": JobKind(jobs.review, can_wait=True),
        "large_review": JobKind(jobs.review, at_once=2, can_wait=True),
        "judge": JobKind(jobs.judge, at_once=2),
        "warm_up": JobKind(jobs.warm_up),
    },
    at_games_end=reviews.review_small_games,
    at_games_change=reviews.ask_for_judging,
)
