"""What a game's page loads. With `-s`, the first test prints the table in docs/performance.md."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import button, command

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


@pytest.mark.slow
def test_a_spectator_whose_link_is_down_gets_the_replay_once_it_is_back(matches, visit):
    ada, _ = matches.breaking("GPOB", rounds=1)
    command(ada, "guess", round=1, row=1, code="GPOB")
    page = visit(ada.url)
    expect(page.locator(".watching .verdict")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator(".watching.stale")).to_be_visible()
    button(page, "Replay").press("Enter")
    expect(page.locator(".toast p")).to_be_visible()
    expect(page.locator(".watching .verdict")).to_be_visible()

    page.context.set_offline(False)
    expect(page.locator(".watching:not(.stale)")).to_be_visible()
    button(page, "Replay").press("Enter")
    # A browser that will not ask for a script twice gets a fresh page, which has no message.
    slider = page.get_by_role("slider", name="Position")
    expect(slider.or_(page.locator(".watching:not(:has(.toast p, .replay))"))).to_be_visible()
    if not slider.count():
        button(page, "Replay").press("Enter")
    expect(slider).to_be_visible()
