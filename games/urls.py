"""Every feature's pages, and the addresses from which a player downloads their own data."""

from django.urls import path

from games import features
from games.accounts.views.downloads import download, download_all

_DOWNLOADS = {
    name: read for feature in features.installed() for name, read in feature.downloads.items()
}

urlpatterns = [
    *(page for feature in features.installed() for page in feature.pages),
    *(
        path(f"account/{name}", download, {"name": name, "read": read})
        for name, read in _DOWNLOADS.items()
    ),
    path("account/data.zip", download_all, {"reads": _DOWNLOADS}),
]
