"""A host and a room full of phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible_in_both_themes, assert_sound
from tests.browser.game_page import button, call, enter, lose_the_answer, misses, played
from tests.browser.party_page import move_on, party_of, secret_of, state_of
from tests.cluster.conftest import _pair, pair, postgresql, redis  # noqa: F401
from tests.support.parties import order, solve
from tests.support.proxy import Proxy

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def open_party(visit, server, rounds):
    screen = visit("/parties/new", server=server, **PROJECTOR)
    screen.get_by_label("Rounds").select_option(str(rounds))
    button(screen, "Open the party").click()
    expect(screen.locator(".pin")).to_be_visible()
    return screen


def join(visit, server, screen, name):
    phone = visit("/join", server=server, phone=True)
    phone.get_by_label("PIN").fill(screen.locator(".pin").inner_text())
    phone.keyboard.press("Enter")
    phone.wait_for_url("**/p/*")
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(screen.locator(".name", has_text=name)).to_be_visible()
    return phone


def break_code(server, phone, in_rows):
    secret = secret_of(server, phone)
    enter(phone, *misses(secret, in_rows - 1)[played(phone).count() :], secret)


def play_two_rounds(visit, first, second):
    screen = open_party(visit, first, rounds=2)
    ann, bob = join(visit, second, screen, "Ann"), join(visit, first, screen, "Bob")
    rude = join(visit, second, screen, "Rude")
    screen.get_by_role("button", name="Rude").click()
    button(screen, "Remove").click()
    expect(rude.locator("#party")).to_contain_text("You were removed")
    rude.close()

    screen.keyboard.press("Space")
    screen.keyboard.press("Space")
    break_code(first, ann, in_rows=4)
    expect(ann.locator(".dock")).to_contain_text("Solved in 4: 9 points")
    enter(bob, misses(secret_of(first, bob), 1)[0])
    expect(played(bob)).to_have_count(1)
    bob.context.set_offline(True)
    cat = join(visit, second, screen, "Cat")
    break_code(first, cat, in_rows=2)
    expect(screen.locator(".top-bar")).to_contain_text("2 of 3 have solved it")
    move_on(screen, ".over-scene")
    expect(ann.locator(".dock")).to_contain_text("2nd of 3, 2 behind Cat")
    move_on(screen, ".countdown-scene, .breaking-scene")

    bob.context.set_offline(False)
    expect(bob.locator(".subtitle")).to_contain_text("Round 2 of 2")
    enter(bob, misses(secret_of(first, bob), 1)[0])
    expect(played(bob)).to_have_count(1)
    break_code(first, ann, in_rows=1)
    expect(ann.locator(".dock")).to_contain_text("Solved in 1")
    second.kill()
    second.start()
    screen.reload()
    break_code(first, bob, in_rows=3)
    break_code(first, cat, in_rows=5)

    for phone in (ann, bob, cat):
        expect(phone.locator("body")).to_contain_text("The party is over")
    expect(screen.locator(".podium li")).to_have_text(
        ["Ann21 points1", "Cat19 points2", "Bob10 points3"]
    )
    expect(screen.locator(".award").first).to_contain_text("Best reasoning")
    expect(bob.locator("#party")).to_contain_text("3rd of 3")
    stored = first.sql(
        "SELECT player_id, SUM(13 - rows_used) FROM games_board b, games_seat s, games_game g "
        "WHERE b.game_id = g.id AND s.game_id = g.id AND party_id = ? AND b.status = 'solved' "
        "GROUP BY player_id",
        party_of(screen),
    )
    assert dict(stored) == {s["player"]: s["points"] for s in state_of(screen)["standings"]}
    button(screen, "Play again").click()
    expect(bob.locator("#party")).to_contain_text("You are in")
    expect(screen.locator(".chip")).to_have_text(["Ann", "Bob", "Cat"])


@pytest.mark.slow
def test_three_phones_play_two_rounds_through_a_crash(visit, own_server):
    play_two_rounds(visit, own_server, own_server)


@pytest.mark.slow
def test_the_same_with_entrants_on_two_processes(visit, pair):  # noqa: F811
    play_two_rounds(visit, *pair)


def test_a_clicker_runs_a_round_and_steps_through_a_board(visit, server):
    screen = open_party(visit, server, rounds=2)
    expect(screen.locator(".unreachable")).to_contain_text("--host 0.0.0.0")
    ann, party = server.guest("Ann"), party_of(screen)
    order(ann, party, "join")
    expect(screen.locator(".chip")).to_have_text(["Ann"])
    for _ in range(2):
        screen.keyboard.press("PageDown")
    expect(screen.locator(".countdown-scene, .breaking-scene")).to_be_visible()
    server.advance(3)
    solve(ann, order(ann, party, "join")["you"]["game"], in_rows=3)
    expect(screen.locator(".placing")).to_contain_text("10 points")
    assert state_of(screen)["round"] == 1
    screen.keyboard.press("PageUp")
    expect(screen.locator(".possible")).to_contain_text("1,296 codes still possible")
    for _ in range(2):
        screen.keyboard.press("PageDown")
    expect(screen.locator(".reasoning")).to_contain_text("does not fit the keys of guess 1.")
    expect(screen.locator(".lesson .played")).to_have_count(2)


@pytest.mark.slow
def test_a_phone_that_is_reading_its_review_follows_the_party(visit, server):
    screen = open_party(visit, server, rounds=2)
    phone = join(visit, server, screen, "Ann")

    def play():
        expect(screen.locator(".countdown-scene, .breaking-scene")).to_be_visible()
        server.advance(3)
        break_code(server, phone, in_rows=2)

    def open_review(name):
        phone.get_by_role("link", name=name, exact=True).tap()
        expect(phone.locator(".review")).to_be_visible()

    button(screen, "Start").click()
    play()
    open_review("See how it went")
    expect(button(phone, "Try again from here")).to_have_count(0)
    button(screen, "Next round").click()
    expect(phone.locator(".subtitle")).to_contain_text("Round 2 of 2")
    play()
    open_review("See how it went: round 1")
    expect(button(phone, "Try again from here").first).to_be_visible()
    review = phone.url
    button(screen, "Play again").click()
    expect(phone.locator("#party")).to_contain_text("You are in")
    assert "follow-party" not in phone.request.get(review).text()


@pytest.mark.slow
def test_a_host_who_plays_is_not_offered_the_code(visit, server):
    screen = visit("/parties/new", **PROJECTOR)
    screen.get_by_text("The same for all").click()
    screen.get_by_label("so that I can play too").check()
    button(screen, "Open the party").click()
    expect(button(screen, "Hide the code")).to_be_visible()
    call(screen, "POST", f"/parties/{party_of(screen)}/commands", {"type": "join"})
    expect(button(screen, "Hide the code")).to_be_hidden()


@pytest.mark.slow
def test_every_scene_and_card_is_accessible(visit, server):
    screen = open_party(visit, server, rounds=2)
    phone, bob = join(visit, server, screen, "Ann"), server.guest("Bob")
    order(bob, party_of(screen), "join")

    def check(scene):
        expect(screen.locator(scene)).to_be_visible()
        assert_accessible_in_both_themes(screen)
        assert_sound(phone)

    check(".waiting-scene")
    button(screen, "Start").click()
    expect(screen.locator(".countdown-scene")).to_be_visible()
    server.advance(3)
    break_code(server, phone, in_rows=3)
    check(".tile.solved")
    move_on(screen, ".over-scene")
    check(".over-scene")
    screen.keyboard.press("PageUp")
    screen.keyboard.press("PageDown")
    check(".possible")
    call(screen, "POST", f"/parties/{party_of(screen)}/commands", {"type": "finish"})
    check(".award >> nth=0")
    for path in ("/join?pin=1", "/parties/new", "/parties"):
        phone.goto(path)
        assert_sound(phone)


@pytest.mark.slow
def test_a_party_is_played_where_websockets_are_blocked(visit, server):
    with Proxy(server, websockets="refuse") as school:
        screen = open_party(visit, school, rounds=1)
        phone = join(visit, school, screen, "Ann")
        button(screen, "Start").click()
        break_code(server, phone, in_rows=2)
        expect(screen.locator(".podium")).to_contain_text("11 points")
        expect(phone.locator("#party")).to_contain_text("1st of 1")


@pytest.mark.slow
def test_a_new_entrant_keeps_their_place_when_the_answer_is_lost(visit, server):
    party = server.guest("Host").ok("POST", "/parties", json={})["id"]
    phone = visit(f"/p/{party}", phone=True)
    phone.route("**/commands", lose_the_answer)
    phone.get_by_label("Your name").fill("Ann")
    phone.keyboard.press("Enter")
    expect(phone.locator("main")).to_contain_text("could not be reached")

    phone.reload()
    expect(phone.locator("#party")).to_contain_text("Ann")
    expect(phone.get_by_label("Your name")).to_be_hidden()
