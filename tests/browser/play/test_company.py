"""The waiting room, quick matches, reactions, rematches, replays and the full-screen view."""

import io
import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.game_page import (
    button,
    command,
    enter,
    expect_text,
    game_of,
    open_replay,
    played,
    seek,
    wait_for_phase,
)
from tests.support.proxy import Proxy

PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"


@pytest.mark.slow
def test_the_invitation_works_without_a_secure_context(matches, server):
    ada = matches.player("Ada <b>&")
    ada.add_init_script(PLAIN_HTTP)
    matches.open(ada, mode="duel")
    button(ada, "Copy link").click()
    expect_text(ada, "Link copied.")
    visitor = matches.visit(ada.url)
    expect(visitor.get_by_role("heading", level=1)).to_have_text("Ada <b>& invites you to a duel")
    expect(visitor.locator("meta[property='og:title']")).to_have_attribute(
        "content", "Ada <b>& invites you to play Mastermind"
    )
    visitor.get_by_label("Your name").press("Control+V")
    expect(visitor.get_by_label("Your name")).to_have_value(ada.url)
    assert len(server.spectator().state(game_of(ada))["seats"]) == 1

    drawn = io.BytesIO()
    segno.make_qr(ada.url).save(drawn, kind="svg")
    modules = re.search(r' d="(.+?)"', drawn.getvalue().decode())[1]
    assert modules in ada.request.get(ada.get_by_alt_text("QR code").get_attribute("src")).text()
    assert ada.request.get("/g/nosuchgame").status == 404


@pytest.mark.slow
def test_the_host_runs_the_waiting_room_and_hands_it_on(matches):
    ada = matches.host(mode="race", seats=4)
    bo = matches.friend(ada)
    button(ada, "Remove Bo").click()
    expect_text(bo, "You are no longer seated")
    button(bo, "Join").click()
    button(ada, "Easy").click()
    expect(bo.locator(".seats .name")).to_have_count(3)
    expect(button(bo, "Start now")).to_be_hidden()
    button(ada, "Leave").click()
    ada.wait_for_url("/")
    button(bo, "Start now").click()
    expect(bo.locator(".beside")).to_be_visible()
    ada.goto(bo.url)
    expect_text(ada, "You are watching.")


@pytest.mark.slow
def test_a_quick_match_pairs_and_whoever_is_left_can_search_again(matches):
    ada, bo = matches.player("Ada"), matches.player("Bo")
    for page in (ada, bo):
        seek(page, "eight")
    for page in (ada, bo):
        expect(page.locator(".beside")).to_be_visible()
    command(ada, "leave")
    expect(bo.locator(".verdict")).to_have_text("Game called off")
    button(bo, "Find another rival").click()
    expect_text(bo, "Looking for a rival")
    button(bo, "Cancel").click()
    bo.wait_for_url("/")


@pytest.mark.slow
def test_reactions_on_a_phone_while_setting_and_after_the_end(matches):
    ada = matches.host({"phone": True}, mode="duel")
    bo = matches.rival(ada)
    wait_for_phase(ada, "setting")
    expect(ada.locator(".watchers")).to_have_count(0)
    bo.line.send("reaction", reaction="good_luck")
    expect(ada.locator(".bubble")).to_have_text("Bo: Good luck")
    bo.send(game_of(ada), "resign")
    expect(ada.locator(".verdict")).to_be_visible()
    button(ada, "Reactions").tap()
    button(ada, "Well played").tap()
    assert bo.line.next("reaction", lambda frame: frame["seat"] == 0)["reaction"] == "well_played"


def test_reactions_reach_the_rival_until_muted(matches):
    ada, bo = matches.breaking("PPPB")
    bo.line.send("reaction", reaction="good_luck")
    expect(ada.locator(".reaction-log p")).to_have_text(["BoGood luck"])
    button(ada, "Mute reactions").click()
    bo.line.send("reaction", reaction="oops")
    bo.line.next("reaction", lambda frame: frame["reaction"] == "oops")
    button(ada, "Nice one").click()
    assert bo.line.next("reaction")["reaction"] == "nice_one"
    expect(ada.locator(".reaction-log p")).to_have_text(["BoGood luck", "YouNice one"])


@pytest.mark.slow
def test_reactions_are_not_offered_without_a_socket(matches, server):
    ada, _ = matches.breaking("PPPB")
    expect(button(ada, "Good luck")).to_be_visible()
    with Proxy(server, websockets="refuse") as blocked:
        ada.goto(f"{blocked.url}/g/{game_of(ada)}")
        enter(ada, "RROO")
        expect(played(ada)).to_have_count(1)
        expect(button(ada, "Good luck")).to_be_hidden()


def test_sounds_play_until_muted(matches):
    ada, _ = matches.breaking("PPPB")
    ada.evaluate("() => { window.notes = 0; OscillatorNode.prototype.stop = () => notes++; }")
    button(ada, "red").click()
    assert ada.evaluate("notes") == 1
    button(ada, "Sounds").click()
    enter(ada, "RRR")
    expect(played(ada)).to_have_count(1)
    assert ada.evaluate("notes") == 1


@pytest.mark.slow
def test_resigning_asks_first_and_a_rival_can_be_reported(matches):
    ada, bo = matches.breaking("PPPB")
    button(ada, "Resign").click()
    button(ada, "Keep playing").click()
    button(ada, "Menu").click()
    ada.mouse.click(5, 5)
    button(ada, "Menu").click()
    button(ada, "Report a player").click()
    ada.get_by_label("Why").select_option("stalling")
    ada.get_by_label("What happened").fill("rogy is only text here")
    with ada.expect_response("**/reports") as sent:
        button(ada, "Send the report").click()
    assert sent.value.status == 201
    assert sent.value.request.post_data_json["player"] == bo.id
    expect_text(ada, "Staff will look")

    assert bo.state(game_of(ada))["status"] == "playing"
    button(ada, "Resign").click()
    button(ada.get_by_role("dialog"), "Resign").click()
    expect(ada.locator(".band")).to_contain_text("Bo winsYou resigned.")


@pytest.mark.slow
def test_a_rematch_keeps_the_score_and_spectators_follow(matches, visit):
    ada = matches.host(mode="duel", rounds=1)
    bo, watcher, first = matches.friend(ada), visit(ada.url), ada.url
    command(bo, "resign")
    button(ada, "Rematch").click()
    expect(button(bo, "Accept the rematch")).to_be_visible()
    button(ada, "Withdraw the offer").click()
    button(bo, "Rematch").click()
    button(ada, "Accept the rematch").click()

    expect(button(bo, "Hide code")).to_be_visible()
    expect_text(ada, "Games won in this series: 1–0")
    expect_text(bo, "Games won in this series: 0–1")
    watcher.get_by_role("link", name="Follow the rematch").click()
    wait_for_phase(watcher, "setting")
    assert ada.url == bo.url == watcher.url != first

    command(bo, "resign")
    button(bo, "Rematch").click()
    expect(button(ada, "Accept the rematch")).to_be_visible()
    bo.close()
    button(ada, "Accept the rematch").click()
    expect_text(ada, "Games won in this series: 2–0")


@pytest.mark.slow
def test_a_replay_keeps_the_real_timing(matches, server):
    ada, _ = matches.breaking("PPPB", rounds=1)
    for row, code in enumerate(["RROO", "YYGG", "PPPB"], 1):
        server.advance(1000 * row)
        command(ada, "guess", round=1, row=row, code=code)
    ada.clock.install()
    open_replay(ada)
    ada.get_by_role("slider").press("Home")
    button(ada, "Play").click()
    expect(played(ada)).to_have_count(0)
    expect(ada.locator(".stage .shield .code")).to_have_text("????")
    for seconds, rows in [(900, 0), (200, 1), (1900, 1), (200, 2)]:
        ada.clock.fast_forward(seconds * 1000)
        expect(played(ada)).to_have_count(rows)
    button(ada, "Previous guess").click()
    expect(played(ada)).to_have_text(["RROO"])
    ada.get_by_role("slider").press("End")
    expect(ada.locator(".stage .shield .code")).to_have_text("PPPB")
    button(ada, "Close the replay").click()
    expect(ada.locator(".verdict")).to_have_text("You win!")


@pytest.mark.slow
def test_the_full_screen_view_follows_its_game_or_whatever_is_live(visit, server):
    ada = server.guest("Ada")
    first, other = (ada.create(mode="solo", listed=True)["id"] for _ in range(2))
    chosen, roaming = visit(f"/g/{first}?tv=1"), visit(f"/g/{first}?tv=1&follow=live")
    expect(chosen.get_by_role("banner")).to_be_hidden()
    with ada.socket(other):
        ada.send(first, "resign")
        expect_text(roaming, "The next live game will come on by itself.")
        expect(roaming).not_to_have_url(re.compile(first))
    assert roaming.url.endswith("?tv=1&follow=live")
    expect(roaming.locator(".verdict")).to_be_hidden()

    expect_text(chosen, "If they play again, it will show here.")
    rematch = ada.send(first, "rematch")["rematch"]
    expect(chosen).to_have_url(f"/g/{rematch}?tv=1")
