"""A whole class on the projector, and the host's own phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import button, call
from tests.browser.parties.test_parties import open_party
from tests.browser.party_page import party_of, state_of
from tests.support.games import wrong_code
from tests.support.parties import order, solve

pytestmark = pytest.mark.slow

FITS_ITS_TILE = """parts => parts.every((part) => {
    const [own, tile] = [part, part.closest(".tile")].map((each) => each.getBoundingClientRect());
    return own.top >= tile.top && own.right <= tile.right && own.bottom <= tile.bottom
        && tile.bottom <= innerHeight;
})"""
SIZES = "names => names.map((name) => parseFloat(getComputedStyle(name).fontSize))"


def command(screen, type, **fields):
    call(screen, "POST", f"/parties/{party_of(screen)}/commands", {"type": type, **fields})


def begin(server, screen, names):
    """Start a round, and return each entrant with their game."""
    pupils = [server.guest() for _ in names]
    for pupil, name in zip(pupils, names, strict=True):
        order(pupil, party_of(screen), "join", name=name)
    command(screen, "next", round=1)
    server.advance(3)
    expect(screen.locator(".tile")).to_have_count(len(names))
    games = {tile["player"]: tile["game"] for tile in state_of(screen)["boards"]}
    return [(pupil, games[pupil.id]) for pupil in pupils]


def miss(pupil, game, times):
    for row in range(1, times + 1):
        pupil.send(game, "guess", round=1, row=row, code=wrong_code(pupil.server.secret(game)))


def test_forty_are_readable_and_only_those_who_scored_are_named(visit, server):
    screen = open_party(visit, server, rounds=2)
    boards = begin(server, screen, ["Konstantinopolous", *(f"Pupil {n}" for n in range(1, 40))])
    solve(*boards[0], in_rows=1)
    solve(*boards[1], in_rows=5)
    for board in boards[2:]:
        miss(*board, times=1)
    expect(screen.locator(".tile:has([data-colour])")).to_have_count(40)
    expect(screen.locator(".tile .keys")).to_have_count(38)
    assert screen.locator(".tile :is(.name, .code, .keys)").evaluate_all(FITS_ITS_TILE)
    assert min(screen.locator(".tile .name").evaluate_all(SIZES)) >= 24

    command(screen, "end_round", round=1)
    expect(screen.locator(".name")).to_have_text(["Konstantinopolous", "Pupil 1"])
    button(screen, "Teach from a board").click()
    expect(screen.locator(".top-title")).to_have_text("One player’s boardSolved in 5: 8 points")
    button(screen, "Show the name").click()
    expect(screen.locator("h1")).to_have_text("Pupil 1’s board")
    button(screen, "Sounds").click()
    expect(button(screen, "Sounds")).to_have_attribute("aria-pressed", "false")

    command(screen, "finish")
    winner = screen.locator(".podium .place-1 bdi")
    assert winner.evaluate("name => name.getClientRects().length") == 1


def test_only_the_phone_that_the_host_lets_in_sees_who_is_stuck(visit, server):
    screen = open_party(visit, server, rounds=2)
    party = party_of(screen)
    phone, pupil = (visit(f"/p/{party}/host", phone=True) for _ in range(2))
    number, pupils_number = (page.locator(".party-big").inner_text() for page in (phone, pupil))
    refused = server.guest().request(
        "POST", f"/parties/{party}/host-phone", json={"number": pupils_number}
    )
    assert refused.status_code == 403

    button(screen, "Who needs help").click()
    field = screen.get_by_label("The number that your phone shows")
    field.fill(number[:-1] + str((int(number[-1]) + 1) % 10))
    field.press("Enter")
    expect(screen.get_by_role("alert")).to_contain_text("not the number on your phone")
    field.fill(number)
    field.press("Enter")
    expect(phone.locator("#stuck")).to_contain_text("Keep this page open")
    expect(screen.get_by_role("dialog")).to_be_hidden()
    expect(button(screen, "Who needs help")).not_to_be_focused()

    ann, _ = begin(server, screen, ["Ann", "Bob"])
    server.advance(46)
    miss(*ann, times=3)
    expect(phone.locator(".party-stuck").first.locator("li")).to_have_text(["Ann 2 of 3 guesses"])
    expect(phone.locator(".party-stuck").last).to_contain_text("Bob No guesses")
    assert_sound(phone)
    pupil.reload()
    expect(pupil.locator(".party-big")).to_have_text(pupils_number)
    assert "Ann" not in pupil.content()

    command(screen, "finish")
    expect(phone.locator("#stuck")).to_contain_text("The party is over")
    expect(phone.locator("#stuck")).to_contain_text("Ann 2 of 3 guesses")
    command(screen, "again")
    expect(phone.locator("#stuck")).to_contain_text("Keep this page open")
