"""Real browsers against a real server."""

import shutil
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.game_page import Matches

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
MOVING = {"reduced_motion": "no-preference"}
TIMEOUT_MS = 20_000
# The headless shell opens a page for a third of the processor time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Chromium logs these itself for a refusal, a 404 page or a lost connection, which tests cause.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

expect.set_options(timeout=TIMEOUT_MS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Add each open page to a failure's report, since a rare failure is hard to see twice."""
    report = yield
    if report.failed and call.when == "call" and (browser := item.funcargs.get("browser")):
        for page in [page for context in browser.contexts for page in context.pages]:
            with suppress(Error):
                shown = page.locator("body").aria_snapshot(timeout=5_000)
                report.sections.append((f"The page at {page.url}", shown))
    return report


# Playwright's running event loop breaks the ORM and asyncio.run, so it ends with this package.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        on_path = map(shutil.which, CHROMIUMS)
        path = next(filter(None, on_path), None)
        if not path and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("No Chromium. Install one with: .venv/bin/playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, request):
    """Open a page as a new visitor. A console error fails the test.

    The site's security policy turns a request to another host into such an error.
    """
    contexts, faults = [], []

    def visit(path, *, phone=False, dark=False, server=None, **options):
        server = server or request.getfixturevalue("server")
        theme = "dark" if dark else "light"
        # Drawing animations without a graphics card is slow, so only some tests ask for them.
        defaults = {"base_url": server.url, "color_scheme": theme, "reduced_motion": "reduce"}
        # A worker costs a process, and hides a page's requests from `route`.
        defaults["service_workers"] = "block"
        options = defaults | (PHONE if phone else DESKTOP) | options
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        record_faults(context, faults)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    found = list(faults)
    for context in contexts:
        context.close()
    assert not found


@pytest.fixture
def matches(visit, server):
    with ExitStack() as sockets:
        yield Matches(visit, server, sockets)


def record_faults(context, faults):
    def on_console(message):
        if message.type != "error":
            return
        if not message.text.startswith(NETWORK_NOISE):
            faults.append(f"Console error: {message.text}")
        elif "status of 404" in message.text and "/static/" in message.location["url"]:
            faults.append(f"Missing file: {message.location['url']}")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(f"Uncaught: {error.error.stack}"))
