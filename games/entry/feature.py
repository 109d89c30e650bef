"""What the entry feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.entry import actions, queries, views
from games.entry.admin import EntryLinkAdmin
from games.features import Carried, Feature

feature = Feature(
    pages=views.urlpatterns,
    ways_in=["enter/<str:code>"],
    admin={models.EntryLink: EntryLinkAdmin},
    carried={
        "players who were put out": Carried(queries.put_out_times, actions.put_out_again),
        "withdrawn rights to bring people in": Carried(
            queries.no_longer_bringing, actions.withdraw_again
        ),
        "used or revoked entry links": Carried(queries.worn_links, actions.wear_again),
    },
)
