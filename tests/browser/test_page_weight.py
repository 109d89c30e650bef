"""What a game's page loads. With `-s`, it prints the table in docs/performance.md."""

import pytest

from tests.browser.checks import MOST_STATIC_FILES, static_files
from tests.browser.game_page import command

SIZES = """() => performance.getEntries()
    .filter((entry) => entry.transferSize)
    .map((entry) => [entry.encodedBodySize, entry.transferSize])"""
# This holds in every language, and over plain HTTP, where browsers do not take Brotli.
MOST_KB = 100


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_each_page_of_a_duel_keeps_to_its_weight(matches, visit, encoding):
    asks = {"Accept-Encoding": f"gzip, {encoding}"}

    def weigh(name, url, seated=None):
        cookies = seated and seated.context.storage_state()
        for locale in ("en", "de", "ar"):
            page = visit(url, locale=locale, storage_state=cookies, extra_http_headers=asks)
            page.wait_for_load_state("networkidle")
            sizes, files = page.evaluate(SIZES), len(static_files(page))
            page.close()
            bodies, whole = (sum(column) / 1000 for column in zip(*sizes, strict=True))
            print(name, encoding, locale, f"{files} files, {bodies:.1f} KB, {whole:.1f} sent")
            assert files <= MOST_STATIC_FILES
            assert whole < MOST_KB

    ada = matches.host(mode="duel", role="maker")
    weigh("Waiting", ada.url, ada)
    bo = matches.friend(ada)
    command(ada, "set_code", round=1, code="GPOB")
    command(bo, "guess", round=1, row=1, code="RROO")
    weigh("Breaker", ada.url, bo)
    weigh("Maker", ada.url, ada)
    weigh("Spectator", ada.url)
