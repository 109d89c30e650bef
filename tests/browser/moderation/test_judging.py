import pytest
from playwright.sync_api import expect

from tests.browser.checks import MOST_STATIC_FILES, assert_sound, static_files
from tests.support.clients import eventually
from tests.support.games import breaking_duel
from tests.support.server import Server

PASSWORD = "a long staff password"


@pytest.fixture
def server(tmp_path):
    """A server of its own, so that the queue holds only this test's cases."""
    with Server(tmp_path, movable_clock=True) as running:
        yield running


def report(game, reporter, accused, reason):
    complaint = {"player": accused, "reason": reason, "note": f"A case of {reason}."}
    reporter.ok("POST", f"/games/{game}/reports", json=complaint)


@pytest.mark.slow
def test_three_cases_are_closed_in_a_row_and_a_days_ban_ends_by_itself(server, visit):
    arguments = ["--noinput", "--username", "warden", "--email", "warden@example.org"]
    server.manage("createsuperuser", *arguments, env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD})
    for reason in ("cheating", "name"):
        game, maker, breaker = breaking_duel(server, "GPOB")
        breaker.send(game, "guess", round=1, row=1, code="RROY")
        report(game, maker, breaker.id, reason)
    rival = server.guest()
    game = rival.ok("POST", "/games", json={"mode": "duel"})["id"]
    player = visit("/rules", phone=True)
    token = player.locator("meta[name=csrf-token]").get_attribute("content")

    def call(path, **body):
        return player.request.post(f"/api/v1{path}", data=body, headers={"X-CSRFToken": token})

    assert call(f"/games/{game}/commands", type="join").ok
    report(game, rival, player.request.get("/api/v1/me").json()["player"]["id"], "stalling")

    page = visit("/admin/games/report/1/change/")
    page.get_by_label("Username").fill("warden")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator(".board").get_by_label("red, red, orange, yellow")).to_be_visible()
    expect(page.locator(".shield").get_by_label("hidden code")).to_be_visible()
    assert len(static_files(page)) <= MOST_STATIC_FILES, static_files(page)
    assert_sound(page)
    verdicts = {"cheating": "Dismiss", "name": "a new name", "stalling": "a ban for a day"}
    for reason, verdict in verdicts.items():
        expect(page.get_by_text(f"A case of {reason}.")).to_be_visible()
        page.get_by_role("radio", name=verdict).check()
        page.get_by_label("Reason").fill("I looked at the boards.")
        page.get_by_role("button", name="Close the case").click()
    expect(page.get_by_text("No more cases wait for you.")).to_be_visible()

    player.reload()
    expect(player.get_by_text("You are banned from playing until")).to_be_visible()
    assert_sound(player)
    assert call("/games", mode="solo").status == 403
    server.advance(24 * 60 * 60)
    eventually(lambda: call("/games", mode="solo").ok, timeout=60)
    player.reload()
    expect(player.get_by_text("Your ban is over.")).to_be_visible()
    with player.expect_navigation():
        player.get_by_role("button", name="OK", exact=True).click()
    expect(player.get_by_text("Your ban is over.")).to_have_count(0)
