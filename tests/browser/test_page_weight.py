"""What a game's page loads. With `-s`, it prints the table in docs/performance.md."""

import pytest

from tests.browser.game_page import command

SIZES = """() => performance.getEntries()
    .filter((entry) => entry.transferSize)
    .map((entry) => [entry.encodedBodySize, entry.transferSize])"""
BUDGET_KB = 100
# What the pages that miss the budget may not grow past, by encoding.
SPECTATOR_KB = {"br": BUDGET_KB, "gzip": 106}
TRANSLATION_KB = {"br": 5, "gzip": 14}


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_each_page_of_a_duel_keeps_to_its_weight(matches, visit, encoding):
    asks = {"Accept-Encoding": f"gzip, {encoding}"}

    def weigh(name, url, most, seated=None):
        cookies = seated and seated.context.storage_state()
        for locale in ("en", "de", "ar"):
            page = visit(url, locale=locale, storage_state=cookies, extra_http_headers=asks)
            page.wait_for_load_state("networkidle")
            sizes = page.evaluate(SIZES)
            page.close()
            bodies, whole = (sum(column) / 1000 for column in zip(*sizes, strict=True))
            print(name, encoding, locale, f"{len(sizes)} files, {bodies:.1f} KB, {whole:.1f} sent")
            assert whole < most + (0 if locale == "en" else TRANSLATION_KB[encoding])

    ada = matches.host(mode="duel", role="maker")
    weigh("Waiting", ada.url, BUDGET_KB, ada)
    bo = matches.friend(ada)
    command(ada, "set_code", round=1, code="GPOB")
    command(bo, "guess", round=1, row=1, code="RROO")
    weigh("Breaker", ada.url, BUDGET_KB, bo)
    weigh("Maker", ada.url, BUDGET_KB, ada)
    weigh("Spectator", ada.url, SPECTATOR_KB[encoding])
