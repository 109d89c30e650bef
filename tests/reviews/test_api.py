"""Insight, hints and reviews on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import eventually
from tests.support.games import breaking_duel, wrong_code
from tests.support.reviews import play, played_duel, review_of
from tests.support.server import Server

TOO_LARGE = {"pegs": 7, "colours": 8}


def refusal(client, method, game, what):
    response = client.request(method, f"/games/{game}/{what}")
    return response.status_code, response.json()["error"]["code"]


def test_only_the_maker_sees_the_codes_left(server):
    game, maker, breaker = breaking_duel(server, "GPOB")
    path = f"/games/{game}/insight"
    assert maker.ok("GET", path) == {"round": 1, "left": [], "possible": 1296, "codes": []}
    play(breaker, game, ["RROO", "YYGG", "BGRP", "OBPG"])
    insight = maker.ok("GET", path)
    assert insight == {
        "round": 1,
        "left": [256, 48, 9, 2],
        "possible": 2,
        "codes": ["GPOB", "GPBO"],
    }

    assert refusal(breaker, "GET", game, "insight") == (409, "wrong_role")
    assert refusal(server.guest(), "GET", game, "insight") == (403, "not_seated")
    assert refusal(server.spectator(), "GET", game, "insight") == (401, "unauthenticated")
    solo = maker.create(mode="solo")["id"]
    assert refusal(maker, "GET", solo, "insight") == (403, "forbidden")

    breaker.send(game, "guess", round=1, row=5, code="GPOB")
    assert refusal(maker, "GET", game, "insight") == (409, "wrong_role")
    assert breaker.ok("GET", path)["round"] == 2


def test_hints_break_a_solo_code_and_mark_the_game(server):
    player = server.guest()
    state = player.create(mode="solo")
    game, counts = state["id"], []
    assert not state["assisted"]
    while state["status"] == "playing":
        hint = player.ok("POST", f"/games/{game}/hint")
        counts.append(hint["possible"])
        assert player.state(game)["assisted"]
        state = player.send(game, "guess", round=1, row=len(counts), code=hint["code"])
    rows = review_of(player, game)["rounds"][0]["boards"][0]["rows"]
    assert state["winners"] == [0]
    assert [(row["before"], row["loss"]) for row in rows] == [(count, 0) for count in counts]
    assert refusal(player, "POST", game, "hint") == (409, "game_over")


def test_there_are_no_hints_anywhere_else(server):
    duel, _, player = breaking_duel(server)
    race = player.create(mode="race")["id"]
    daily = player.ok("POST", "/daily")["id"]
    for game in (duel, race, daily):
        assert refusal(player, "POST", game, "hint") == (403, "forbidden")
    large, plain = (player.create(mode="solo", **board)["id"] for board in (TOO_LARGE, {}))
    assert refusal(player, "POST", large, "hint") == (400, "bad_request")
    assert refusal(server.guest(), "POST", plain, "hint") == (403, "not_seated")
    assert not any(player.state(game)["assisted"] for game in (duel, race, daily, large, plain))


def test_a_review_opens_at_the_end_adds_up_and_is_stored_once(server):
    game, breaker = played_duel(server, "GBRR", ["RROY"])
    assert refusal(breaker, "GET", game, "review") == (409, "wrong_phase")
    play(breaker, game, ["RROY", "RROO", "GBRR"])
    review = review_of(server.spectator(), game)
    (played,) = review["rounds"]
    rows = played["boards"][0]["rows"]
    loss, luck = (sum(row[name] for row in rows) for name in ("loss", "luck"))
    assert (played["secret"], round(review["par"], 4)) == ("GBRR", 4.3403)
    assert (rows[0]["after"], rows[0]["loss"], round(rows[0]["luck"], 3)) == (222, 0, -0.137)
    assert review["par"] + loss - luck == pytest.approx(3)

    sums = "SELECT seat, boards, solved, guesses, loss, luck, proven FROM games_assessment"
    (stored,) = server.sql(f"{sums} WHERE game_id = ?", game)
    assert stored == pytest.approx((1, 1, 1, 3, loss, luck, 1))
    server.sql("UPDATE games_review SET data = json_set(data, '$.par', 9) WHERE game_id = ?", game)
    eventually(lambda: review_of(breaker, game)["par"] == 9)


def test_a_board_past_the_limit_is_refused_by_name(server):
    game, breaker = played_duel(server, "ROYGBPW", ["ROYGBPW"], **TOO_LARGE)
    response = breaker.request("GET", f"/games/{game}/review")
    assert response.status_code == 400
    assert "1,000,000" in response.json()["error"]["message"]
    assert refusal(breaker, "GET", "nosuchgame", "review") == (404, "not_found")


def test_a_game_that_ended_before_its_code_was_set_has_an_empty_review(server):
    maker, breaker = server.guest(), server.guest()
    game = maker.create(mode="duel")["id"]
    breaker.send(game, "join")
    maker.send(game, "resign")
    assert review_of(maker, game)["rounds"] == [
        {"secret": None, "boards": [{"seat": 1, "rows": []}]}
    ]


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_review_does_not_spoil_a_shared_code(server, kind):
    author, first, second = (server.guest() for _ in range(3))
    challenge = author.ok("POST", "/challenges", json={"code": "GPOB"})["id"]
    start = "/daily" if kind == "daily" else f"/challenges/{challenge}/attempts"
    game = first.ok("POST", start)["id"]
    secret = server.secret(game)
    play(first, game, [wrong_code(secret), secret])
    assert review_of(first, game)["rounds"][0]["secret"] == secret

    own = second.ok("POST", start)["id"]
    for outsider in (server.spectator(), server.guest(), second):
        assert refusal(outsider, "GET", game, "review") == (403, "forbidden")
    page = server.http.get(f"{server.url}/g/{game}/review")
    assert (page.status_code, "data-colour" in page.text) == (403, False)
    play(second, own, [secret])
    assert review_of(second, game) == review_of(first, game)


@pytest.mark.slow
def test_twenty_large_reviews_hold_up_neither_play_nor_stopping(tmp_path):
    guesses = ["RROOYY", "GGBBPP", "WWKKCC", "ROYGBP", "MCKWPB", "RYBWCM"]
    with Server(tmp_path) as server:
        player = server.guest()

        def ended(**board):
            game = player.create(mode="solo", **board)["id"]
            play(player, game, [code[: board["pegs"]] for code in guesses[: board["rows"]]])
            return game

        def ask(game):
            return player.request("GET", f"/games/{game}/review")

        with ThreadPoolExecutor(20) as threads:
            large = list(threads.map(lambda _: ended(pegs=6, colours=10, rows=6), range(20)))
            answers = list(threads.map(ask, large))
        waiting = [answer for answer in answers if answer.status_code == 202]
        assert {answer.headers["Retry-After"] for answer in waiting} == {"1"}

        game = player.create(mode="solo")["id"]
        play(player, game, [player.ok("POST", f"/games/{game}/hint")["code"]])
        review_of(player, ended(pegs=4, rows=1))
        done = {game for (game,) in server.sql("SELECT game_id FROM games_review")}
        assert set(large) - done, "a guess, a hint and a small review all waited for the queue"

        server.process.terminate()
        server.process.wait()
        assert len(server.sql("SELECT game_id FROM games_review")) < len(large)
