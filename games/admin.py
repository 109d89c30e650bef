"""The admin, at /admin/, with every feature's pages.

Rounds, guesses, shared codes and reviews hold secrets, so no feature may register their models.
"""

from games import features
from games.moderation.admin.overview import StaffSite

site = StaffSite()
for feature in features.installed():
    for model, pages in feature.admin.items():
        site.register(model, pages)
