"""Games in play while a part of the site dies and comes back."""

import signal
import time

import pytest

from games.store.downtime import GAP
from tests.cluster.crowd import HALF_TIME, Crowd
from tests.cluster.cuts import drafts_cross
from tests.support.clients import eventually
from tests.support.games import breaking_duel, rows_of

pytestmark = pytest.mark.timeout(400)


@pytest.fixture(params=[4, pytest.param(50, marks=pytest.mark.slow)])
def crowd(pair, request):
    with Crowd(pair, games=request.param) as crowd:
        yield crowd


def test_killing_a_process_loses_nothing(pair, crowd):
    crowd.get_going()
    pair[0].kill()
    crowd.play_to(HALF_TIME)
    pair[0].start()
    crowd.finish()


def test_play_goes_on_without_redis_and_pushes_resume(pair, crowd, redis):
    logged = len(pair[0].log.read_text())
    crowd.get_going()
    redis.stop()
    crowd.play_to(HALF_TIME)
    assert pair[0].health() == (503, {"database": "ok", "redis": "down"})
    assert pair[0].http.get(f"{pair[0].url}/healthz?only=database").status_code == 200
    game, _, breaker = breaking_duel(pair[0])
    assert rows_of(breaker.send(game, "guess", round=1, row=1, code="PPPP"))
    eventually(lambda: "Redis is unavailable" in pair[0].log.read_text()[logged:])
    redis.start()
    crowd.finish()
    assert drafts_cross(pair)
    lines = pair[0].log.read_text()[logged:].splitlines()
    assert len([line for line in lines if "Redis" in line]) == 2, lines


def test_a_database_crash_loses_nothing(pair, crowd, postgresql):
    server = pair[0]
    game, _, breaker = breaking_duel(server)
    crowd.get_going()
    postgresql.stop()
    crowd.goal += 1
    crowd.wait_until(crowd.met_outage.is_set)
    refused = breaker.attempt(game, "guess", round=1, row=1, code="PPPP")
    assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")
    for path in ("/", "/rules", "/no-such-page", f"/g/{game}"):
        page = server.http.get(server.url + path, headers={"Cookie": "sessionid=" + "a" * 32})
        assert (page.status_code, "Back in a moment" in page.text) == (503, True)
    assert server.health() == (503, {"database": "down", "redis": "ok"})
    postgresql.start()
    crowd.finish()
    assert rows_of(breaker.send(game, "guess", round=1, row=1, code="PPPP"))


@pytest.mark.slow
def test_a_database_outage_stops_the_clocks(pair, postgresql):
    """In real time, since each process goes by when it last reached the database."""
    game, _, breaker = breaking_duel(pair[0], clock=3600)
    deadline = breaker.state(game)["rounds"][0]["deadline"]
    postgresql.stop()
    stopped = time.monotonic()
    eventually(lambda: time.monotonic() - stopped > 3 * GAP)
    postgresql.start()
    for server in pair:
        eventually(lambda server=server: server.health()[0] == 200)
    given = eventually(lambda: breaker.state(game)["rounds"][0]["deadline"] - deadline)
    # Once, though both processes saw the gap.
    assert GAP < given < time.monotonic() - stopped + GAP


def test_a_process_that_is_told_to_stop_sends_its_sockets_on(pair):
    game, maker, _ = breaking_duel(pair[0])
    with maker.socket(game) as staying, pair[1].spectator().socket(game) as leaving:
        staying.next("presence", lambda frame: frame["watchers"] == 1)
        pair[1].process.send_signal(signal.SIGTERM)
        assert leaving.close_code() == 1012
        assert pair[1].process.wait(60) == 0
        assert (
            pair[0].sql("SELECT 1 FROM games_attendance WHERE room = ? AND player = ''", game) == []
        )
        staying.next("presence", lambda frame: frame["watchers"] == 0)
