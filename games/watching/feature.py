"""What the watching feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.features import Feature, PlayerRows
from games.watching import actions, api, downloads, sockets, views

feature = Feature(
    pages=views.urlpatterns,
    api=[api.router, api.calls_router],
    crowded_paths=[r"(GET|POST) /api/v1/games/[^/]+/calls"],
    downloads={"calls.csv": downloads.call_records},
    frames=[sockets.OutlookFrame],
    # A banned caller's calls stay, in case the ban is lifted. The results leave them out.
    player_rows=[PlayerRows(models.Call, "player", at_merge="move", at_erasure="delete")],
    after_merge=actions.drop_unmoved,
    after_game_sent=sockets.send_outlook,
)
