"""What the keeping feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature, Step
from games.keeping import jobs

feature = Feature(
    steps=[Step(jobs.DailyPurge().run_if_due, 10), Step(jobs.delete_all_expired, 60 * 60)]
)
