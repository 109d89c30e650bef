"""What the records feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.features import Feature, PlayerRows
from games.records import api, downloads
from games.records.actions import keeping, players
from games.records.actions.challenges import announce_attempts
from games.records.actions.ratings import rate_finished
from games.records.sockets import ChallengeConsumer, ChallengeFrame
from games.records.views import challenges, daily, profiles

feature = Feature(
    pages=[
        *daily.urlpatterns,
        *challenges.urlpatterns,
        *profiles.urlpatterns,
    ],
    api=[api.ratings_router, api.shared_router],
    downloads={
        "challenges.csv": downloads.challenge_records,
        "ratings.csv": downloads.rating_records,
    },
    staff_downloads={"challenges.csv": downloads.challenge_records_for_staff},
    sockets={r"^ws/challenges/(?P<challenge_id>[a-z0-9]{1,20})$": ChallengeConsumer},
    hubs=[ChallengeConsumer.hub],
    frames=[ChallengeFrame],
    player_rows=[
        PlayerRows(models.Rating, "player", at_merge="move", at_erasure="delete"),
        PlayerRows(models.RatingChange, "player", at_merge="move", at_erasure="delete"),
        # These rows survive erasure, since others' attempts and a challenge's counts need them.
        PlayerRows(models.SharedCode, "author", at_merge="move", at_erasure="keep"),
        PlayerRows(models.Attempt, "player", at_merge="move", at_erasure="keep", at_purge="delete"),
    ],
    before_merge=players.give_up_empty_tries,
    after_merge=players.drop_second_attempts,
    at_rename=players.show_new_name,
    at_games_end=lambda games, now: rate_finished(games),
    at_games_change=announce_attempts,
    spared_guests=[keeping.GUESTS_WITH_ATTEMPTS],
    before_games_deleted=keeping.keep_results,
)
