"""Lets a test import single modules of frontend/, which the site serves only in bundles."""

from urllib.parse import urlsplit

from tests.support.server import ROOT


def serve_sources(page):
    """After this call, the page can `import("/frontend/...")`."""
    page.route(
        "**/frontend/**",
        lambda route: route.fulfill(path=ROOT / urlsplit(route.request.url).path.lstrip("/")),
    )
    return page
