"""Open and live games, as the home and watch pages follow them."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_no_layout_shift, assert_no_sideways_scroll, assert_sound
from tests.browser.game_page import call
from tests.support.games import breaking_duel, wrong_code


def assert_fits_with_a_large_font(page):
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    expect(page.locator("html")).to_have_css("font-size", "32px")
    assert_no_sideways_scroll(page, 390)


@pytest.mark.slow
def test_offers_come_and_go_without_taking_the_focus(visit, server):
    page = visit("/")
    stayer, leaver = server.guest("Sam Stays"), server.guest("Lou Leaves")
    offer = stayer.create(mode="race", seats=3, clock=180, lobby=True)["id"]
    with stayer.socket(offer):
        join = page.get_by_role("button", name="Join Sam Stays")
        row = page.get_by_role("listitem").filter(has=join)
        expect(row).to_contain_text("Race · 4 pegs, 6 colours · 3 min · fewest guesses wins")
        join.focus()

        with leaver.socket(leaver.create(mode="duel", lobby=True)["id"]) as socket:
            socket.state()
            expect(page.get_by_role("button", name="Join Lou Leaves")).to_be_visible()
        expect(page.get_by_role("button", name="Join Lou Leaves")).to_be_hidden()
        server.guest().send(offer, "join")
        expect(row).to_contain_text("2/3")

        page.keyboard.press("Enter")
        page.wait_for_url(f"/g/{offer}", wait_until="commit")
        assert len(stayer.state(offer)["seats"]) == 3


@pytest.mark.slow
def test_offers_hold_still_under_the_pointer(visit, server):
    page = visit("/")
    page.clock.install()
    leaver, stayer = server.guest("Lee Leaves"), server.guest("Sue Stays")
    leaving, staying = (
        page.locator("#offers li").filter(has_text=host.name) for host in (leaver, stayer)
    )
    offer = leaver.create(mode="duel", lobby=True)["id"]
    expect(leaving).to_contain_text("you crack a code first")
    stayer.create(mode="duel", role="breaker", rounds=1, lobby=True)
    expect(staying).to_contain_text("you hide the code")
    leaving.get_by_role("button").hover()
    place = staying.bounding_box()

    leaver.send(offer, "resign")
    expect(leaving).to_have_attribute("inert", "")
    page.clock.run_for(5_000)
    assert staying.bounding_box() == place
    page.mouse.move(0, 0)
    expect(leaving).to_have_count(0)


@pytest.mark.slow
def test_watch_follows_a_game_from_start_to_end(visit, server):
    # This game, or one like it, is shown large, so the next one goes in the list.
    breaking_duel(server)
    page = visit("/watch")
    expect(page.locator("#featured h2")).to_have_text("Live")
    breaker = server.guest()
    game = breaker.create(mode="solo", listed=True)["id"]
    tile = page.locator(f"li a[href='/g/{game}']")
    expect(tile).to_contain_text(breaker.name)
    tile.focus()

    miss = wrong_code(server.secret(game))
    breaker.send(game, "guess", round=1, row=1, code=miss)
    expect(tile.locator(".played .code")).to_have_text(miss)
    expect(tile.locator(".played .keys")).to_have_attribute("aria-label", "3 exact, 0 misplaced")
    with server.spectator().socket(game):
        expect(tile).to_contain_text("1 watching")
    expect(tile).to_be_focused()

    breaker.send(game, "resign")
    expect(tile).to_be_hidden()
    expect(page.locator(":is(#live-title, #others-title):focus")).to_have_count(1)


@pytest.mark.slow
def test_an_empty_site_and_a_busy_one_are_sound_and_load_without_shifting(visit, own_server):
    home, watch = (visit(path, server=own_server, phone=True) for path in ("/", "/watch"))
    expect(home.locator("#offers:visible, #live:visible, #inbox:visible")).to_have_count(0)
    expect(watch.get_by_text("Nobody is playing just now")).to_be_visible()
    for page in (home, watch):
        assert_no_layout_shift(page)
        assert_sound(page)

    call(home, "PATCH", "/me", {"name": "Ada"})
    home.reload()
    host = own_server.guest("W" * 20)
    with host.socket(host.create(mode="race", pegs=8, rounds=3, lobby=True)["id"]):
        for _ in range(3):
            breaking_duel(own_server)
        expect(home.get_by_role("heading", name="Open games")).to_be_visible()
        # The forecast is the last thing to arrive on the watch page.
        expect(watch.locator(".chances")).to_be_visible()
        for page, small, last in ((home, 3, "#live"), (watch, 2, ".chances")):
            expect(page.locator(".mini-board")).to_have_count(small)
            expect(page.locator(".no-games")).to_be_hidden()
            page.reload()
            expect(page.locator(last)).to_be_visible()
            assert_no_layout_shift(page)
            assert_sound(page)
            assert_fits_with_a_large_font(page)
