"""Real browsers against a real server."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 20_000
# Chromium logs these itself for a refusal, a 404 page or a lost connection, which tests cause.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

expect.set_options(timeout=PATIENCE_MS)


# Playwright's running event loop breaks the ORM and asyncio.run, so it ends with this package.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
        path = next(filter(None, on_path), None)
        if not path and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("No Chromium. Install one with: .venv/bin/playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, request):
    """Open a page as a new visitor. A console error or a request to another host fails the test."""
    contexts, faults = [], []

    def visit(path, *, phone=False, dark=False, server=None, **options):
        server = server or request.getfixturevalue("server")
        defaults = {"base_url": server.url, "color_scheme": "dark" if dark else "light"}
        options = defaults | (PHONE if phone else DESKTOP) | options
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        record_faults(context, urlsplit(options["base_url"]).netloc, faults)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    found = list(faults)
    for context in contexts:
        context.close()
    assert not found


def record_faults(context, host, faults):
    def on_console(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            faults.append(f"Console error: {message.text}")

    def on_request(request):
        if urlsplit(request.url).netloc not in ("", host):
            faults.append(f"Request to another host: {request.url}")

    def on_response(response):
        if response.status >= 400 and "/static/" in response.url:
            faults.append(f"Missing file: {response.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    context.on("response", on_response)
    context.on("weberror", lambda error: faults.append(f"Uncaught: {error.error.stack}"))
