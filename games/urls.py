"""Every feature's pages, and the addresses from which a player downloads their own data."""

from django.urls import path

from games import features
from games.accounts.views.downloads import download

urlpatterns = [
    *(page for feature in features.installed() for page in feature.pages),
    *(
        path(f"account/{name}", download, {"name": name, "read": read})
        for feature in features.installed()
        for name, read in feature.downloads.items()
    ),
]
