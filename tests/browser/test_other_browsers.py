"""A whole duel, with an outage in it, in Firefox and in WebKit."""

import pytest

from tests.browser import drivers
from tests.browser.drivers import ENTER
from tests.support.clients import eventually
from tests.support.proxy import Proxy

pytestmark = [
    pytest.mark.slow,
    # Selenium warns about its own call.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

NOTE_FAULTS = """void (window.faults = [], ["error", "unhandledrejection"].forEach((type) =>
    addEventListener(type, (event) => faults.push(String(event.error ?? event.reason)))))"""


@pytest.fixture(params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def page(request, tmp_path):
    with request.param(tmp_path) as page:
        page.resize(1280, 800)
        yield page


def wait_for_phase(page, phase):
    page.wait_for(f"!!document.querySelector('.game[data-phase={phase}]')")


def wait_for_rows(page, *codes):
    eventually(lambda: page.texts(".stage .played .code") == list(codes))


def test_a_duel_is_played_through_an_outage(page, server):
    rival = server.guest("Bo")
    game = rival.create(mode="duel", role="maker")["id"]
    with Proxy(server) as network, rival.socket(game):
        page.goto(f"{network.url}/g/{game}")
        page.evaluate(NOTE_FAULTS)
        page.click("form[data-key=join] button.primary")
        wait_for_phase(page, "setting")
        rival.send(game, "set_code", round=1, code="GPOB")
        wait_for_phase(page, "breaking")
        for colour in "RROO":
            page.click(f"[data-pick={colour}]")
        page.click("[data-act=submit]")
        wait_for_rows(page, "RROO")

        network.cut()
        page.wait_for("document.body.textContent.includes('Out of touch')")
        page.type(f"yygg{ENTER}")
        eventually(lambda: network.turned_away >= 4)
        assert page.texts(".pending .code") == ["YYGG"]
        upgrades = network.upgrades
        network.restore()
        wait_for_rows(page, "RROO", "YYGG")
        assert network.upgrades > upgrades

        page.type(f"gpob{ENTER}")
        wait_for_phase(page, "setting")
        page.type(f"bbyy{ENTER}")
        wait_for_phase(page, "breaking")
        for row, code in enumerate(["RRRR", "OOOO", "GGGG", "BBYY"], 1):
            rival.send(game, "guess", round=2, row=row, code=code)
        page.wait_for("document.querySelector('.band')?.textContent.includes('You win')")
        assert page.evaluate("faults") == []

    rows = rival.state(game)["rounds"][0]["boards"][0]["rows"]
    assert [row["code"] for row in rows] == ["RROO", "YYGG", "GPOB"]


def test_the_layout_follows_a_resize_and_fills_a_large_screen(page, server):
    game = server.guest().create(mode="solo")["id"]
    page.goto(f"{server.url}/g/{game}")
    for size, layout in [
        ((700, 800), "phone"),
        ((1280, 800), "desktop"),
        ((2560, 1440), "desktop"),
    ]:
        page.resize(*size)
        page.wait_for(f"!!document.querySelector('.game.{layout}')")
    # On a busy machine WebKit may not apply the last size's media queries to the open page.
    page.goto(f"{server.url}/g/{game}")
    page.wait_for("!!document.querySelector('.game.desktop')")
    page.wait_for("getComputedStyle(document.body).zoom > 1.5")
    # WebKit reports a zoomed box's size unzoomed, so ask what lies at the foot of the screen.
    foot = "document.elementFromPoint(innerWidth / 2, innerHeight - 10)"
    assert page.evaluate(f"!!{foot}.closest('.game')")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight + 1")
