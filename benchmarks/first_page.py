"""How long a friend's link takes to show a board on a weak link, against one plain file.

    python -m benchmarks.first_page [--turns 2]

Chromium, as a phone, adds 300 ms to each request and takes 1.6 Mbit/s from a real daphne server.
The exit status is 1 if a first visit misses a target, or a second one fetches more than the page.
"""

import argparse
import asyncio
import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.live.mastermind import Mastermind

LINK = {"offline": False, "latency": 300, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
DRAWN_TARGET, PLAYABLE_TARGET = 1.2, 2.0
PLAIN_FILE = b"<!doctype html><p>Plain</p><!--".ljust(100_000 - 3, b"x") + b"-->"
# The script that draws a board also takes its taps, so a board can be played once it is painted.
# A task that is queued in an animation frame runs after that frame has been painted.
STOPWATCH = """window.drawn = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector("#game .row")) return;
        observer.disconnect();
        window.builtAt = performance.now();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
});
window.connected = new Promise((resolve) => {
    window.WebSocket = class extends WebSocket {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", () => resolve(performance.now()));
        }
    };
});"""
# This lists the page, and whatever else had come over the network when the board was built.
FETCHED = """() => performance.getEntries()
    .filter((entry) => entry.transferSize)
    .filter((entry) => entry.entryType === "navigation" || entry.responseEnd < builtAt)
    .map((entry) => [entry.transferSize, entry.responseEnd])"""


class Visit(NamedTuple):
    """Times are in ms. `arrived` is when the last byte came that was in time for the board."""

    arrived: float
    drawn: float
    connected: float
    requests: int
    kilobytes: float


class PlainFile(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PLAIN_FILE)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def plain_file() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), PlainFile) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


async def links_to_games(site: Mastermind) -> dict[str, str]:
    """Return an invitation to break a friend's code, and a link to a duel with three guesses."""
    token = (await site.post("/guests", {}, {}))["token"]
    host = {"Authorization": f"Bearer {token}"}
    invitation = (await site.post("/games", {"mode": "duel", "role": "maker"}, host))["id"]
    code = {"type": "set_code", "round": 1, "code": "GPOB"}
    await site.post(f"/games/{invitation}/commands", code, host)
    duel = await site.duel(spectators=0)
    for _ in range(3):
        await duel.guess()
    games = {"Invited": invitation, "Watching": duel.id}
    return {name: f"http://127.0.0.1:{site.ports[0]}/g/{game}" for name, game in games.items()}


async def new_phone(browser: Browser, language: str) -> Page:
    page = await browser.new_page(
        viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True, locale=language
    )
    page.on("pageerror", lambda error: print(error.stack, file=sys.stderr))
    await page.add_init_script(STOPWATCH)
    session = await page.context.new_cdp_session(page)
    await session.send("Network.enable")
    await session.send("Network.emulateNetworkConditions", LINK)
    return page


async def time_plain_file(browser: Browser, url: str) -> float:
    page = await new_phone(browser, "en")
    await page.goto(url)
    took = await page.evaluate("performance.getEntriesByType('navigation')[0].domInteractive")
    await page.close()
    return float(took)


async def visit(page: Page, url: str) -> Visit:
    await page.goto(url)
    async with asyncio.timeout(20):
        drawn, connected = await page.evaluate("Promise.all([drawn, connected])")
    sizes, ends = zip(*await page.evaluate(FETCHED), strict=True)
    return Visit(max(ends), drawn, max(drawn, connected), len(sizes), sum(sizes) / 1000)


async def visits_to(browser: Browser, url: str, language: str) -> dict[str, Visit]:
    """Open a link twice, and then as a browser whose cache was emptied, which gets no packing."""
    page = await new_phone(browser, language)
    first = await visit(page, url)
    # The first tap or key makes the page fill the cache.
    await page.keyboard.press("Shift")
    await page.wait_for_function("() => document.cookie.includes('cached=')")
    await page.goto("about:blank")
    second = await visit(page, url)
    session = await page.context.new_cdp_session(page)
    await session.send("Network.clearBrowserCache")
    await page.goto("about:blank")
    unpacked = await visit(page, url)
    await page.close()
    return {"First": first, "Second": second, "Unpacked": unpacked}


async def measure(turns: int) -> bool:
    """Print the table, and return whether every target was met."""
    plain: list[float] = []
    visits = defaultdict[tuple[str, str, str], list[Visit]](list)
    with Mastermind("daphne") as site, plain_file() as plain_url:
        links = await links_to_games(site)
        async with async_playwright() as playwright:
            path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
            browser = await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
            # This loads the server's templates and the browser's fonts.
            await visit(page := await new_phone(browser, "ar"), links["Watching"])
            await page.close()
            for _ in range(turns):
                plain.append(await time_plain_file(browser, plain_url))
                for name, url in links.items():
                    for language in ("en", "ar"):
                        for kind, sample in (await visits_to(browser, url, language)).items():
                            visits[kind, name, language].append(sample)

    unit, met = median(plain), True
    print(f"The plain file takes {unit:.0f} ms.")
    print("| Visit | Arrived, ms | Drawn, ms | Connected, ms | Requests | KB |")
    print("| --- " * 6 + "|")
    for case, samples in sorted(visits.items()):
        typical = Visit(*map(median, zip(*samples, strict=True)))
        times = " | ".join(f"{time:.0f} ({time / unit:.2f}×)" for time in typical[:3])
        print(f"| {', '.join(case)} | {times} | {typical.requests:.0f} | {typical.kilobytes:.0f} |")
        if case[0] == "First":
            met &= typical.drawn <= DRAWN_TARGET * unit
            met &= typical.connected <= PLAYABLE_TARGET * unit
        elif case[0] == "Second":
            met &= typical.requests == 1
    print(f"Load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=2)
    sys.exit(not asyncio.run(measure(parser.parse_args().turns)))


if __name__ == "__main__":
    main()
