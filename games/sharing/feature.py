"""What the sharing feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature
from games.sharing import api
from games.sharing.views import pictures

feature = Feature(pages=pictures.urlpatterns, api=[api.router])
