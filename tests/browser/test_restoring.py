"""Pages that are open across a restore show what was restored, and play on."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import (
    Matches,
    command,
    enter,
    expect_text,
    game_of,
    misses,
    played,
    stored_codes,
    wait_for_phase,
)
from tests.browser.parties.test_parties import join, open_party
from tests.browser.party_page import move_on, secret_of

pytestmark = pytest.mark.slow


def back_up(server):
    server.run("backup", server.directory / "backup.zip").check_returncode()


def restore(server):
    server.kill()
    server.run("restore", server.directory / "backup.zip").check_returncode()
    server.start()


def test_a_player_a_watcher_with_no_socket_and_a_big_screen(visit, own_server):
    with ExitStack() as sockets:
        page, _ = Matches(visit, own_server, sockets).breaking("PPPB", rounds=1)
        screen = visit(f"/g/{game_of(page)}?tv=1", server=own_server)
        watcher = visit("/rules", server=own_server)
        watcher.route_web_socket("**/ws/**", lambda socket: socket.close())
        watcher.goto(page.url)
        pages = (page, screen, watcher)

        def expect_rows(*codes):
            for each in pages:
                expect(played(each)).to_have_text(list(codes))

        enter(page, "RRRR")
        expect_rows("RRRR")
        back_up(own_server)
        enter(page, "OOOO", "YYYY", "GGGG")
        expect_rows("RRRR", "OOOO", "YYYY", "GGGG")
        restore(own_server)
        expect_rows("RRRR")
        enter(page, "BBBB")
        expect_rows("RRRR", "BBBB")
        enter(page, "PPPB")
        expect_text(page, "You win")
        assert stored_codes(page) == ["RRRR", "BBBB", "PPPB"]


def test_a_page_that_comes_back_after_others_have_played_on(visit, own_server):
    with ExitStack() as sockets:
        matches = Matches(visit, own_server, sockets)
        page = matches.host(mode="race")
        rival, game = matches.rival(page), game_of(page)
        command(page, "start")
        wait_for_phase(page, "breaking")
        codes = misses(own_server.secret(game), 3)
        back_up(own_server)
        enter(page, codes[0])
        expect(played(page)).to_have_count(1)
        page.context.set_offline(True)
        restore(own_server)
        for row, code in enumerate(codes, 1):
            rival.send(game, "guess", round=1, row=row, code=code)
        page.context.set_offline(False)
        expect(played(page)).to_have_count(0)
        enter(page, codes[0])
        expect(played(page)).to_have_text(codes[:1])


def test_a_party_goes_back_into_its_round(visit, own_server):
    screen = open_party(visit, own_server, rounds=2)
    phone = join(visit, own_server, screen, "Ann")
    move_on(screen, ".countdown-scene, .breaking-scene")
    secret = secret_of(own_server, phone)
    first, second = misses(secret, 2)
    enter(phone, first)
    expect(played(phone)).to_have_text([first])
    back_up(own_server)
    enter(phone, second, secret)
    expect(screen.locator(".over-scene")).to_be_visible()
    restore(own_server)
    expect(screen.locator(".breaking-scene")).to_be_visible()
    expect(played(phone)).to_have_text([first])
    enter(phone, secret)
    expect(phone.locator(".dock")).to_contain_text("Solved in 2")
    expect(screen.locator(".over-scene")).to_be_visible()
