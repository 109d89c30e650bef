"""What the watching feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature
from games.watching import api, views

feature = Feature(pages=views.urlpatterns, api=[api.router])
