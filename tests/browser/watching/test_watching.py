"""The spectator's page, the replay's turning point, the big screen and the watch page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import COUNTDOWN, button, game_of, open_replay, reload_from_cache
from tests.support.games import wrong_code
from tests.support.reviews import play

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SMALLEST_NAME_AND_ALL_IN_VIEW = """(names) => [
    Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize))),
    names.every((name) => name.closest("li").getBoundingClientRect().bottom <= innerHeight),
]"""


def race_of(server, count, **options):
    host, *others = racers = [server.guest(f"Racer {n}") for n in range(count)]
    game = host.create(mode="race", seats=count, **options)["id"]
    for racer in others:
        racer.send(game, "join")
    for racer in racers:
        racer.send(game, "ready", round=1)
    server.advance(COUNTDOWN)
    return game, racers, server.secret(game)


@pytest.mark.slow
def test_a_swap_has_its_stakes_and_its_replay_opens_on_the_turning_point(visit, server):
    ana, ben = server.guest("Ana"), server.guest("Ben")
    game = ana.create(mode="swap", rounds=1)["id"]
    ben.send(game, "join")
    for player in (ana, ben):
        player.send(game, "set_code", round=1, code="GPOB")
    play(ben, game, ["RROO", "YYGG", "BGRP", "OBPG"])
    page = visit(f"/g/{game}", phone=True)
    expect(page.locator("[data-seat='1'] .played .codes-left")).to_have_text(
        ["256 left", "48 left", "9 left", "2 left"]
    )
    play(ana, game, ["RROO", "YYGG", "BGRP", "OBPG", "GPOB"])
    expect(page.get_by_role("heading", level=1)).to_have_text(
        "Ana solved it in 5 guesses. Ben must solve it on this guess: 1 chance in 2."
    )
    expect(page.locator(".chances")).to_contain_text("Ana50%Draw50%")
    assert_sound(page)

    for row, code in ((5, "GPBO"), (6, "GPOB")):
        ben.send(game, "guess", round=1, row=row, code=code)
    open_replay(page)
    expect(page.locator(".stakes")).to_contain_text("Turning point")
    expect(page.locator(".row.current .code")).to_have_text("GPBO")
    expect(page.locator(".chances")).to_have_text("Ana100%")


@pytest.mark.slow
def test_only_a_maker_loads_the_outlook_and_a_large_boards_is_an_estimate(matches):
    ada, _ = matches.breaking("GPOB")
    reload_from_cache(ada)
    loaded = ada.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [name for name in loaded if "watching.js" in name]

    matches.open(ada, mode="duel", role="maker", rounds=1, pegs=5, colours=8, rows=6)
    rival = matches.rival(ada)
    expect(ada.locator(".holes")).to_be_visible()
    ada.keyboard.type("GPOBK\n")
    expect(ada.locator(".stakes")).to_contain_text("Estimated chances in this game")
    play(rival, game_of(ada), ["RROOY"])
    expect(ada.locator(".stakes h2")).to_contain_text("Bo has")


def test_the_lanes_of_a_hidden_race_turn_face_up(visit, server):
    game, racers, secret = race_of(server, 3, boards="hidden")
    page = visit(f"/g/{game}")
    play(racers[0], game, [wrong_code(secret), secret])
    expect(page.locator(".lane[data-seat='0'] .step")).to_have_count(2)
    expect(page.locator(".lane :is([data-colour], .key)")).to_have_count(0)
    assert_sound(page)
    for racer in racers[1:]:
        play(racer, game, [secret])
    expect(page.locator(".step .code")).to_have_text([secret, secret, wrong_code(secret), secret])


@pytest.mark.slow
def test_thirty_racers_are_readable_on_a_projector_to_the_standings(visit, server):
    game, racers, secret = race_of(server, 30, boards="public")
    page = visit(f"/g/{game}?tv=1", **PROJECTOR)
    for code, listed in ((wrong_code(secret), ".tile:has(.code)"), (secret, ".placing")):
        for racer in reversed(racers):
            racer.send(game, "guess", round=1, row=1 + (code == secret), code=code)
        names = page.locator(f"{listed} .racer")
        expect(names).to_have_count(30)
        smallest, in_view = names.evaluate_all(SMALLEST_NAME_AND_ALL_IN_VIEW)
        assert (smallest >= 24, in_view) == (True, True)
    expect(names.first).to_have_text("Racer 29")


@pytest.mark.slow
def test_a_replay_whose_script_did_not_come_can_be_asked_for_again(matches):
    ada, _ = matches.breaking("GPOBGPOB", rounds=1, pegs=8, colours=10)
    reload_from_cache(ada)
    ada.keyboard.type("GPOBGPOB\n")
    ada.route("**/game.watching.js", lambda route: route.abort(), times=1)
    with ada.expect_navigation():
        ada.get_by_role("button", name="See how it went").press("Enter")
    button(ada, "See how it went").click()
    expect(ada.get_by_role("slider", name="Position")).to_be_visible()


@pytest.mark.slow
def test_a_player_whose_link_is_down_gets_the_replay_once_it_is_back(matches):
    page, _ = matches.breaking("GPOBGPOB", rounds=1, pegs=8, colours=10)
    reload_from_cache(page)
    page.keyboard.type("GPOBGPOB\n")
    expect(button(page, "See how it went")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator(".game.stale")).to_be_visible()
    button(page, "See how it went").press("Enter")
    expect(page.locator(".toast p")).to_be_visible()

    page.context.set_offline(False)
    expect(page.locator(".game:not(.stale)")).to_be_visible()
    button(page, "See how it went").press("Enter")
    # A browser that will not ask for a script twice gets a fresh page, which has no message.
    slider = page.get_by_role("slider", name="Position")
    expect(slider.or_(page.locator(".game:not(:has(.toast p, .replay))"))).to_be_visible()
    if not slider.count():
        button(page, "See how it went").press("Enter")
    expect(slider).to_be_visible()
