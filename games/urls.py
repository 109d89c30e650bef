from games.views import (
    account,
    challenges,
    daily,
    devices,
    game,
    health,
    installing,
    parties,
    password_reset,
    preferences,
    profiles,
    progress,
    puzzles,
    review,
    root_files,
    sign_in,
    site,
    watch,
)

PAGES = (
    *(site, watch, preferences, game, review, daily, challenges, profiles),
    *(parties, puzzles, progress),
    *(account, devices, sign_in, password_reset, installing, root_files, health),
)
urlpatterns = [pattern for pages in PAGES for pattern in pages.urlpatterns]
