"""Many players at once, through the API of a real server."""

from collections import Counter

import pytest

from tests.support.clients import eventually
from tests.support.threads import at_once


def test_twenty_quick_match_requests_make_ten_games(server):
    seekers = [server.guest() for _ in range(20)]
    states = at_once(lambda one: one.ok("POST", "/quick-match", json={"preset": "super"}), seekers)
    assert list(Counter(state["id"] for state in states).values()) == [2] * 10


@pytest.mark.slow
def test_thirty_racers_finish_three_rounds(server):
    racers = host, *others = [server.guest() for _ in range(30)]
    game = host.create(mode="race", seats=30, rounds=3)["id"]
    at_once(lambda racer: racer.send(game, "join"), others)
    for number in (1, 2, 3):
        at_once(lambda racer, n=number: racer.send(game, "ready", round=n), racers)
        server.advance(3)
        eventually(lambda: host.state(game)["rounds"][-1]["phase"] == "breaking")
        guess = {"round": number, "row": 1, "code": server.secret(game)}
        at_once(lambda racer, guess=guess: racer.send(game, "guess", **guess), racers)
    state = host.state(game)
    assert state["status"] == "finished"
    assert sum(seat["points"] for seat in state["seats"]) == 3
    assert [len(r["boards"]) for r in state["rounds"]] == [30] * 3
    assert {board["status"] for r in state["rounds"] for board in r["boards"]} == {"solved"}
