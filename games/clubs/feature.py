"""What the clubs feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.clubs.api import members as members_api
from games.clubs.views import club
from games.features import Feature, PlayerRows

feature = Feature(
    pages=[
        *club.urlpatterns,
    ],
    api=[
        members_api.router,
    ],
    player_rows=[
        PlayerRows(models.Member, "player", at_merge="move", at_erasure="delete"),
    ],
)
