"""A party's big screen and phones."""

from tests.browser.game_page import call, wait_for_phase
from tests.support.clients import eventually


def party_of(page):
    return page.url.split("/p/")[1].split("?")[0]


def state_of(page):
    return call(page, "GET", f"/parties/{party_of(page)}")


def move_on(screen, until):
    """A press that comes on the heels of a change is ignored, so press until one counts."""
    eventually(lambda: screen.keyboard.press("PageDown") or screen.locator(until).count())


def secret_of(server, phone):
    wait_for_phase(phone, "breaking")
    return server.secret(state_of(phone)["you"]["game"])
