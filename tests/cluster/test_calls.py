"""Calls, drafts and outlooks on a site of two processes."""

import pytest

from tests.cluster.crowd import through
from tests.support.games import breaking_duel
from tests.support.threads import at_once

pytestmark = pytest.mark.slow


def test_calls_made_on_both_processes_survive_a_kill(pair):
    game, _, breaker = breaking_duel(pair[0], "GPOB", rounds=1)
    breaker.send(game, "guess", round=1, row=1, code="RROO")
    crowd = [pair[0].guest() for _ in range(6)]
    path, wish = f"/games/{game}/calls", {"round": 1, "seat": 1, "code": "GPOB"}
    # Each spectator sends the same call to both processes at once.
    twice = [through(server, caller) for caller in crowd for server in pair]
    answers = at_once(lambda caller: caller.ok("POST", path, json=wish), twice)
    assert answers == [{**wish, "after": 1}] * len(twice)

    pair[0].kill()
    for row, code in enumerate(["YYGG", "GPOB"], 2):
        through(pair[1], breaker).send(game, "guess", round=1, row=row, code=code)
    table = pair[1].spectator().ok("GET", path)["table"]
    assert [caller["points"] for caller in table] == [1] * len(crowd)


def test_a_spectator_on_the_other_process_gets_drafts_and_outlooks(pair):
    game, _, breaker = breaking_duel(pair[0], "GPOB")
    with (
        pair[1].spectator().connect(f"/ws/games/{game}?outlook=1") as watcher,
        breaker.socket(game) as own,
    ):
        own.next("presence", lambda frame: frame["watchers"] == 1)
        own.send("draft", code="RR__")
        assert watcher.next("draft")["code"] == "RR__"
        own.command("guess", round=1, row=1, code="RROO")
        watcher.next("outlook", lambda frame: frame["outlook"]["boards"][0]["left"] == [256])
