"""Lets a test import single modules of games/frontend/, which the site serves only in bundles."""

from urllib.parse import urlsplit

from tests.support.server import ROOT


def serve_sources(page):
    """After this call, the page can `import("/games/frontend/...")`."""
    page.route(
        "**/games/frontend/**",
        lambda route: route.fulfill(path=ROOT / urlsplit(route.request.url).path.lstrip("/")),
    )
    return page
