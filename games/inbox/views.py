"""The service worker, which must be at the root to act for the whole site."""

import json

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path

from games.web.pages import uncached_get


@uncached_get
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker. Browsers update it when the language or release changes it."""
    given = {
        "offlinePage": render_to_string("inbox/offline.html"),
        "icon": static("games/img/icon-192.png"),
    }
    script = json.dumps(static("games/bundles/inbox/service-worker.js"))
    return HttpResponse(
        f"Object.assign(self, {json.dumps(given)});\nimportScripts({script});\n",
        content_type="text/javascript",
    )


urlpatterns = [path("service-worker.js", service_worker)]
