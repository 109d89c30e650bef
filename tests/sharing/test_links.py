"""What a preview bot gets from a link, and what it leaves behind."""

import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image, ImageColor

from games import engine, models
from games.play.actions import commands
from games.sharing.views import drawing
from games.sharing.views.scenes import HEIGHT, WIDTH, Guess, Panel, Scene
from tests.support.server import ROOT


def picture_of(browser, link):
    address = re.search(r'og:image" content="http://testserver(.*?)"', browser.get(link).text)[1]
    assert address.startswith(link.removesuffix("/review") + "/preview.png")
    response = browser.get(address)
    assert response["Content-Type"] == "image/png" and not response.cookies
    return response.content


def colours_in(png):
    counts = Image.open(BytesIO(png)).convert("RGB").getcolors()
    found = {colour for count, colour in counts if count > 200}
    return {peg for peg, fill in drawing.FILLS.items() if ImageColor.getrgb(fill) in found}


def challenge(browser, code):
    made = browser.post("/api/v1/challenges", {"code": code}, content_type="application/json")
    return f"/c/{made.json()['id']}"


def test_a_preview_bot_writes_nothing(club):
    ada = club.guest("Ada")
    game = commands.create_game(ada.person, engine.choose_options("swap", pace="slow"), club.now)
    club.send(game, ada, engine.SetCode(1, "GPOB"))
    links, bot = [f"/g/{game.id}", challenge(club.browser(ada), "GPOB")], club.browser()
    with CaptureQueriesContext(connection) as queries:
        for link in links:
            assert Image.open(BytesIO(picture_of(bot, link))).size == (WIDTH, HEIGHT)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert models.Player.objects.count() == models.Seat.objects.count() == 1


def test_a_challenges_picture_is_the_same_for_any_code_even_for_its_author(club):
    author = club.browser(club.guest())
    first, second = (picture_of(author, challenge(author, code)) for code in ("GPOB", "RRRR"))
    assert first == second


def test_a_finished_game_shows_its_own_pegs(club):
    game = club.duel({club.guest("Ada"): 1, club.guest("Bo"): 1})
    assert colours_in(picture_of(club.browser(), f"/g/{game.id}")) == set("GPOB")


def test_only_an_ended_game_has_a_result_to_share(club):
    ada = club.guest()
    game, browser = club.daily(ada), club.browser(ada)
    assert browser.get(f"/api/v1/games/{game.id}/share").json()["error"]["code"] == "wrong_phase"
    club.solve(game, ada, 1)
    assert browser.get(f"/api/v1/games/{game.id}/share").json() == {
        "text": "Mastermind 14 Mar 2030: 1/12\n●●●●",
        "link": "http://testserver/daily",
    }


@pytest.mark.parametrize("path", ["/g/nothing", "/c/nothing", "/c/daily-2030-03-14"])
def test_there_is_no_picture_of_nothing(club, path):
    club.daily(club.guest())
    assert club.browser().get(f"{path}/preview.png").status_code == 404


@pytest.mark.slow
def test_every_size_of_board_can_be_drawn():
    for pegs in range(2, 9):
        for count in range(13):
            panel = Panel("M" * pegs, (Guess("K" * pegs, (1, pegs - 1)),) * count, won=True)
            assert drawing.png_of(Scene(pegs, 2 + count % 9, (panel,) * (1 + count % 2)))
    assert 0 < drawing.png_of.cache.currsize <= drawing.CACHE_BYTES


def test_the_pegs_have_the_colours_that_they_have_on_the_page():
    styles = (ROOT / "games/frontend/board/styles/board.css").read_text("utf-8")
    assert [fill for fill in drawing.FILLS.values() if fill not in styles] == []
