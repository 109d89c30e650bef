"""Second taps and slow answers."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    COUNTDOWN,
    NAMES,
    button,
    call,
    enter,
    expect_draft,
    expect_text,
    game_of,
    played,
    seek,
    stored_codes,
    wait_for_phase,
)
from tests.support.clients import eventually
from tests.support.proxy import Proxy

BETWEEN_TAPS_MS = 150


@pytest.fixture
def slow(server):
    with Proxy(server, delay=0.3) as proxy:
        yield proxy


class Thumb:
    """Taps everything twice on a phone, and counts what the page then asks of the API."""

    def __init__(self, page):
        self.page, self.asked = page, Counter()
        self._screen = page.context.new_cdp_session(page)
        page.on("request", self._note)

    def _note(self, request):
        # The page reports what it has shown by itself, without a tap.
        if request.method != "GET" and not request.url.endswith("/seen"):
            body = request.post_data_json or {}
            self.asked[body.get("type") or request.url.rsplit("/")[-1]] += 1

    def press(self, name, within=None):
        control = button(within or self.page, name)
        control.tap(trial=True)
        box = control.bounding_box()
        # The page times a tap by an animation. Holding it keeps a busy machine out of the gap.
        self._screen.send("Animation.setPlaybackRate", {"playbackRate": 0})
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        self._screen.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def compose(self, code):
        for letter in code:
            button(self.page, NAMES[letter]).tap()


@pytest.mark.slow
def test_a_newcomer_taps_every_control_of_a_duel_twice(visit, server, slow):
    host = server.guest("Ada")
    game = host.create(mode="duel", clock=3600, rows=2)["id"]
    page = visit(f"/g/{game}", server=slow, phone=True)
    thumb = Thumb(page)
    page.get_by_label("Your name").fill("Bo")
    thumb.press("Join")
    thumb.press("Ready")
    host.send(game, "ready", round=1)
    host.send(game, "set_code", round=1, code="PPPB")
    assert [seat["name"] for seat in host.state(game)["seats"]] == ["Ada", "Bo"]

    thumb.compose("RROO")
    thumb.press("Notes: cross off colours and lock pegs")
    for hole in page.locator(".hole").all():
        hole.tap()
    thumb.press("Guess")
    expect(played(page)).to_have_count(1)
    expect_draft(page, "RROO")
    assert stored_codes(page) == ["RROO"]
    page.locator(".hole").last.tap()
    page.locator(".hole").last.tap()
    thumb.compose("B")
    thumb.press("Guess")

    wait_for_phase(page, "setting")
    thumb.compose("GGGG")
    thumb.press("Hide code")
    wait_for_phase(page, "breaking")
    with host.socket(game) as line:
        thumb.press("Nice one")
        line.next("reaction")
        thumb.press("Menu")
        thumb.press("Report a player")
        thumb.press("Send the report")
        expect_text(page, "Staff will look")
        host.send(game, "guess", round=2, row=1, code="GGGG")
        line.state(lambda state: state["status"] == "finished")
        assert [frame["type"] for frame in line.frames].count("reaction") == 1

    thumb.press("Rematch")
    expect_text(page, "Rematch offered")
    withdrawn = host.state(game)["rematch"]
    assert host.state(withdrawn)["status"] == "waiting"
    thumb.press("Withdraw the offer")
    expect(button(page, "Rematch")).to_be_visible()
    assert host.state(withdrawn)["status"] == "aborted"
    rematch = host.send(game, "rematch")["rematch"]
    thumb.press("Accept the rematch")
    page.wait_for_url(f"**/g/{rematch}")
    host.send(rematch, "ready", round=1)
    wait_for_phase(page, "setting")

    thumb.press("Menu")
    thumb.press("Resign")
    thumb.press("Resign", within=page.get_by_role("dialog"))
    expect(page.locator(".band")).to_contain_text("You resigned.")
    assert game_of(page) == rematch
    once = dict.fromkeys(["me", "join", "reports", "leave", "resign"], 1)
    assert thumb.asked == {**once, "ready": 2, "rematch": 2}


@pytest.mark.slow
def test_a_host_taps_every_control_of_a_race_and_a_solo_game_twice(visit, server, slow):
    page = visit("/rules", server=slow, phone=True)
    game = call(page, "POST", "/games", {"mode": "race", "seats": 4})["id"]
    server.guest("Bo").send(game, "join")
    page.goto(f"/g/{game}")
    thumb = Thumb(page)
    thumb.press("Easy")
    expect(page.locator(".seats .name")).to_have_count(3)
    thumb.press("Remove Bo")
    expect(page.locator(".seats .name")).to_have_count(2)
    thumb.press("Start now")
    wait_for_phase(page, "countdown")
    server.advance(COUNTDOWN)

    solo = call(page, "POST", "/games", {"mode": "solo", "rows": 1})["id"]
    page.goto(f"/g/{solo}")
    thumb.press("Hint")
    expect_text(page, "Try this guess.")
    thumb.press("Guess")
    expect(page.locator(".verdict")).to_be_visible()
    assert game_of(page) == solo
    thumb.press("Play again")
    wait_for_phase(page, "breaking")

    page.goto(f"/g/{call(page, 'POST', '/games', {'mode': 'duel'})['id']}")
    thumb.press("Leave")
    page.wait_for_url("/")
    assert thumb.asked == dict.fromkeys(["add_bot", "kick", "start", "hint", "rematch", "leave"], 1)


@pytest.mark.slow
def test_a_row_that_is_all_locked_is_not_spent_twice(matches):
    page, _ = matches.breaking("PPPB")
    enter(page, "rlrlolol", "")
    expect(page.locator("dialog")).to_contain_text("You played this as guess 1")
    expect(played(page)).to_have_text(["RROO"])
    expect(page.locator(".pending")).to_have_count(0)


@pytest.mark.parametrize("control", ["Cancel", "Easy"])
@pytest.mark.slow
def test_leaving_a_quick_match_during_a_search_leaves_no_offer(matches, server, control):
    page = matches.player("Ada")
    page.clock.install()
    seek(page, "super")
    offer = game_of(page)
    with page.expect_response("**/quick-match") as first:
        page.clock.fast_forward(5000)
    first.value.finished()
    held = []
    page.route("**/quick-match", lambda route: held.append(route))
    eventually(lambda: page.clock.fast_forward(5000) or held)
    button(page, control).click()
    page.clock.fast_forward(5000)
    held.pop().continue_()

    page.wait_for_url(lambda url: offer not in url)
    assert not held
    assert server.spectator().state(offer)["status"] == "aborted"
    stranger = server.guest()
    alone = stranger.ok("POST", "/quick-match", json={"preset": "super"})
    stranger.send(alone["id"], "leave")
    assert len(alone["seats"]) == 1
