import pytest
from playwright.sync_api import expect

from tests.browser.checks import MOST_STATIC_FILES, assert_sound, static_files
from tests.support.games import breaking_duel

PASSWORD = "a long staff password"


@pytest.mark.slow
def test_from_a_report_to_the_game_the_player_a_ban_the_log_and_an_abort(server, visit):
    arguments = ["--noinput", "--username", "warden", "--email", "warden@example.org"]
    server.manage("createsuperuser", *arguments, env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD})
    game, maker, cheat = breaking_duel(server, "GPOB")
    cheat.send(game, "guess", round=1, row=1, code="RROY")
    complaint = {"player": cheat.id, "reason": "cheating", "note": "Reads my mind."}
    maker.ok("POST", f"/games/{game}/reports", json=complaint)

    page = visit("/admin/")
    page.get_by_label("Username").fill("warden")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="Games a day")).to_be_visible()
    assert_sound(page)
    sections = page.get_by_role("navigation", name="Sections")
    sections.get_by_role("link", name="Reports").click()
    page.get_by_role("row", name="Reads my mind.").get_by_role("link", name="Report").click()
    page.get_by_role("link", name=game).click()

    expect(page.locator(".board").get_by_label("red, red, orange, yellow")).to_be_visible()
    expect(page.locator(".shield").get_by_label("hidden code")).to_be_visible()
    # No page of the admin loads more of the site's own files. Django's lists add theirs.
    assert len(static_files(page)) <= MOST_STATIC_FILES, static_files(page)
    assert_sound(page)
    page.locator(f'a[href*="{cheat.id}"]').first.click()
    with cheat.socket(game) as banned, maker.socket(game) as rival:
        banned.state()
        page.get_by_role("link", name="Ban", exact=True).click()
        page.get_by_label("Reason").fill("Owned up to it.")
        page.get_by_role("button", name="Ban").click()
        expect(page.get_by_text("This player is banned.")).to_be_visible()
        assert rival.state(lambda state: state["status"] == "finished")["winners"] == [0]
        assert banned.close_code() == 4401
    assert cheat.request("GET", "/me").status_code == 401

    sections.get_by_role("link", name="Log").click()
    entry = page.get_by_role("row", name="Owned up to it.")
    for words in ("warden", "Ban", cheat.name, "Reports upheld: 1."):
        expect(entry).to_contain_text(words)

    # Aborted games are not reviewed unless someone asks.
    stuck, _, breaker = breaking_duel(server, "GPOB")
    breaker.send(stuck, "guess", round=1, row=1, code="RROY")
    page.goto(f"/admin/games/game/{stuck}/change/")
    with breaker.socket(stuck) as socket:
        page.get_by_role("link", name="Abort").click()
        page.get_by_label("Reason").fill("Stuck.")
        page.get_by_role("button", name="Abort").click()
        assert socket.state(lambda state: state["status"] == "aborted")["end_reason"] == "staff"
    page.get_by_role("button", name="Work out the review").click()
    expect(page.get_by_text("Perfect play needs 4.34")).to_be_visible()
