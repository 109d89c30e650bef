"""What the sharing feature adds to the site. `games.features.Feature` explains each field."""

from games.features import Feature

feature = Feature()
