from django.urls import include, path, re_path

from games import admin
from games.api import api
from games.web.errors import no_such_route

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/", include("games.web.reference")),
    path("api/v1/", api.urls),
    re_path(r"^api/", no_such_route),
    path("", include("games.urls")),
]

handler400 = "games.web.guard.bad_request"
handler500 = "games.web.guard.server_error"
