"""Chases on a real server: restarts, absence, bots, and what the solver says about them."""

from typing import get_args

import pytest

from games import solver
from games.engine import Feedback, Rules, score
from games.engine.state import Level
from tests.support.chases import board_of, breaking_chase, play_chase
from tests.support.clients import eventually
from tests.support.server import Server

pytestmark = pytest.mark.slow


def test_a_kill_while_a_guess_waits_loses_nothing(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        game, maker, breaker = breaking_chase(server, clock=60)
        play_chase(game, maker, breaker, ("ROGY", "BBPP"))
        before = breaker.send(game, "guess", round=1, row=2, code="BBPP")
        server.kill()
        server.advance(600)
        server.start()
        after = maker.state(game)
        board, clock_left = board_of(after), before["rounds"][0]["clock_left"]
        assert (board["pending"], board["first_code"], board["trail"]) == ("BBPP", "ROGY", ["BBPP"])
        assert board["answer_by"] > board_of(before)["answer_by"] + 600
        assert after["rounds"][0]["clock_left"] == clock_left
        assert breaker.attempt(game, "guess", round=1, row=2, code="BBPP").status_code == 200
        answered = maker.send(game, "answer", round=1, row=2, code="PPBB")
        assert board_of(answered)["rows"][1] == {"code": "BBPP", "exact": 0, "misplaced": 4}
        assert answered["now"] < answered["rounds"][0]["deadline"] <= answered["now"] + clock_left


def test_an_absent_maker_cannot_stall_a_chase(server):
    game, _, breaker = breaking_chase(server)
    with breaker.socket(game) as socket:
        waiting = breaker.send(game, "guess", round=1, row=1, code="RRRR")
        assert board_of(waiting)["answer_by"] - waiting["now"] > 20
        server.advance(31)
        assert board_of(socket.state(lambda s: board_of(s)["rows"]))["rows"][0]["exact"] == 1
    waiting = breaker.send(game, "guess", round=1, row=2, code="OOOO")
    assert board_of(waiting)["answer_by"] - waiting["now"] <= 5


def test_the_makers_inbox_asks_for_an_answer(server):
    game, maker, breaker = breaking_chase(server)
    breaker.send(game, "guess", round=1, row=1, code="RRRR")
    assert [item["task"] for item in maker.ok("GET", "/me/inbox")["items"]] == ["answer"]
    assert breaker.ok("GET", "/me/inbox")["items"] == []


def test_quick_match_pairs_chasers_and_a_rematch_changes_roles(server):
    players = server.guest(), server.guest()
    (game,) = {p.ok("POST", "/quick-match", json={"mode": "chase"})["id"] for p in players}
    for player in players:
        state = player.send(game, "ready", round=1)
    assert (state["mode"], state["status"]) == ("chase", "playing")
    players[0].send(game, "resign")
    offer = players[0].state(players[0].send(game, "rematch")["rematch"])
    assert offer["mode"] == "chase"
    assert offer["options"]["role"] == ("breaker" if state["rounds"][0]["maker"] == 0 else "maker")


def test_the_solver_counts_codes_but_lists_none_and_gives_no_chances(server):
    game, maker, breaker = breaking_chase(server)
    play_chase(game, maker, breaker, ("ROGY", "BBPP"), ("BBPP", "BPBP"))
    insight = maker.ok("GET", f"/games/{game}/insight")
    assert insight == {"round": 1, "left": [16, 4], "possible": 4, "codes": None}
    (board,) = server.spectator().ok("GET", f"/games/{game}/outlook?course=true")["boards"]
    assert (board["left"], board["finish"]) == ([16, 4], {})
    assert [each["finish"] for each in board["course"]] == [{}] * 3


def test_a_review_shows_the_escapes_and_no_loss(server):
    game, maker, breaker = breaking_chase(server, rounds=1)
    assert breaker.request("GET", f"/games/{game}/review").status_code == 409
    play_chase(game, maker, breaker, ("ROGY", "BBPP"), ("BBPP", "BBPP"))
    review = breaker.ok("GET", f"/games/{game}/review")
    assert review.keys() == {"rounds"}
    first, last = review["rounds"][0]["boards"][0]["rows"]
    assert (first["hit"], first["moved"], first["after"], first["most"]) == (True, True, 16, 312)
    assert score(last["escape"], "ROGY") == (0, 0) and last["escape"] != "BBPP"
    assert breaker.ok("GET", f"/games/{game}/grades") == {"grades": []}
    page = server.http.get(f"{server.url}/g/{game}/review").text
    assert "were given, it ran to" in page and "Caught! It could have run to" in page
    assert "luck" not in page.lower()
    assert server.sql("SELECT 1 FROM games_job WHERE subject = ?", game) == []
    assert server.sql("SELECT 1 FROM games_review WHERE game_id = ?", game) == []


def next_move(state):
    """Return what a player who guesses a possible code, and never moves their own, sends next."""
    board, number = board_of(state), len(state["rounds"])
    place = {"round": number, "row": len(board["rows"]) + 1}
    if board["maker"] == state["you"]:
        if board["secret"] is None:
            return {"type": "set_code", "round": number, "code": "ROGY"}
        return board["pending"] and {"type": "answer", **place, "code": "ROGY"}
    if board["pending"] or state["rounds"][-1]["phase"] != "breaking":
        return None
    history = [(row["code"], Feedback(row["exact"], row["misplaced"])) for row in board["rows"]]
    return {"type": "guess", **place, "code": solver.possible_codes(Rules(), history, 1)[0]}


def test_every_level_of_bot_plays_both_roles(server):
    player = server.guest()
    games = {level: player.create(mode="chase", bot=level)["id"] for level in get_args(Level)}

    def play_on():
        states = {level: player.state(game) for level, game in games.items()}
        playing = [state for state in states.values() if state["status"] == "playing"]
        for state in playing:
            if move := next_move(state):
                player.attempt(state["id"], **move)
        server.advance(2)
        return not playing and states

    for level, state in eventually(play_on, timeout=120).items():
        board = board_of(state)
        assert state["end_reason"] == "completed"
        assert len(board["trail"]) == len(board["rows"])
        assert level in ("easy", "medium") or len(board["rows"]) >= 5
