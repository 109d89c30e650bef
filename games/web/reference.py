"""/api/v1/docs, which is Swagger UI's rendering of the OpenAPI file."""

from importlib.resources import files

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_SWAGGER_FILES = {
    "swagger-ui.css": "text/css",
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui-init.js": "text/javascript",
}
_SWAGGER_SETTINGS = {
    "url": "/api/v1/openapi.json",
    "deepLinking": True,
    "defaultModelsExpandDepth": 0,
}


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api_reference.html", {"swagger": _SWAGGER_SETTINGS})


@require_safe
@cache_control(max_age=24 * 60 * 60)
def swagger_file(request: HttpRequest, name: str) -> HttpResponse:
    """Serve a file that comes with django-ninja.

    As static files, these 1.7 MB would be compressed at every site's first start.
    """
    content = files("ninja").joinpath("static", "ninja", name).read_bytes()
    return HttpResponse(content, f"{_SWAGGER_FILES[name]}; charset=utf-8")


urlpatterns = [
    path("docs", reference),
    *(path(f"docs/{name}", swagger_file, {"name": name}) for name in _SWAGGER_FILES),
]
