from games.views import account, challenges, daily, game, health, profiles, review, sign_in, site

urlpatterns = [
    pattern
    for pages in (site, game, review, daily, challenges, profiles, account, sign_in, health)
    for pattern in pages.urlpatterns
]
