"""What a chat app learns from a game's link."""

import re


def preview(server, game):
    page = server.http.get(f"{server.url}/g/{game}")
    assert "no-store" in page.headers["Cache-Control"]
    assert set(page.cookies) == {"csrftoken"}
    return re.search(r'property="og:title" content="(.*?)"', page.text)[1]


def test_a_link_preview_names_the_game(server):
    ada, bo, cy = map(server.guest, ["Ada", "Bo", "Cy"])
    assert preview(server, ada.create(mode="solo")["id"]) == "Ada is playing Mastermind"

    duel = ada.create(mode="duel")["id"]
    bo.send(duel, "join")
    assert preview(server, duel) == "Ada and Bo are playing Mastermind"

    race = ada.create(mode="race", seats=5)["id"]
    for guest in (bo, cy):
        guest.send(race, "join")
    assert preview(server, race) == "Ada invites you to play Mastermind"
    ada.send(race, "start")
    assert preview(server, race) == "3 people are playing Mastermind"

    deserted = ada.create(mode="duel")["id"]
    ada.send(deserted, "resign")
    assert preview(server, deserted) == "A game of Mastermind that was called off"


def test_a_swaps_link_says_that_a_code_waits_and_never_shows_it(server):
    ada = server.guest("Ada")
    swap = ada.create(mode="swap", pace="slow")["id"]
    ada.send(swap, "set_code", round=1, code="GPOB")
    assert preview(server, swap) == "Ada has hidden a code. Can you crack it?"
    page = server.http.get(f"{server.url}/g/{swap}").text
    assert "no account needed" in page and "GPOB" not in page
