"""What the home feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature
from games.home.views import health, home, preferences, privacy, root_files

feature = Feature(
    pages=[
        *home.urlpatterns,
        *preferences.urlpatterns,
        *privacy.urlpatterns,
        *root_files.urlpatterns,
        *health.urlpatterns,
    ],
    ways_in=["privacy", "preferences", "manifest.json", "robots.txt", "favicon.ico", "healthz"],
)
