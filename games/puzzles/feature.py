"""What the puzzles feature adds to the site. `games.features.Feature` explains each field."""

from django.db.models import Q

from games import models
from games.features import Feature, JobKind, PlayerRows, Spared
from games.puzzles import actions, api, downloads, jobs, views

feature = Feature(
    pages=views.urlpatterns,
    api=[api.router],
    downloads={"puzzles.csv": downloads.puzzle_records},
    jobs={"puzzles": JobKind(jobs.generate, can_wait=True)},
    player_rows=[
        PlayerRows(models.Puzzle, "owner", at_merge="move", at_erasure="delete"),
        # `merge` moves the tries itself, since it has to work the rating out again.
        PlayerRows(models.PuzzleTry, "player", at_merge="keep", at_erasure="delete"),
    ],
    before_merge=actions.merge,
    spared_guests=[
        Spared(lambda now: Q(puzzle_tries__number__isnull=False), "They have a rating.")
    ],
    before_games_deleted=actions.keep_rated_mistakes,
)
