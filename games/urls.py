from games.views import (
    account,
    challenges,
    daily,
    game,
    health,
    preferences,
    profiles,
    review,
    sign_in,
    site,
)

PAGES = (site, preferences, game, review, daily, challenges, profiles, account, sign_in, health)
urlpatterns = [pattern for pages in PAGES for pattern in pages.urlpatterns]
