"""A transaction that hangs while it holds a row stalls only the game that it holds."""

import psycopg
import pytest

from tests.support.games import breaking_duel, rows_of


@pytest.mark.slow
def test_other_games_play_and_their_clocks_run_while_a_game_and_the_heartbeat_are_held(pair):
    server = pair[0]
    logged = len(server.log.read_text())
    held, _, its_breaker = breaking_duel(server, clock=600)
    free, maker, breaker = breaking_duel(server, clock=600)
    with (
        its_breaker.socket(held) as stuck,
        breaker.socket(free) as playing,
        psycopg.connect(server.env["DATABASE_URL"]) as frozen,
    ):
        stuck.state()
        server.sql("UPDATE games_game SET wakes_at = now() WHERE id = ?", held)
        frozen.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [held])
        frozen.execute("SELECT 1 FROM games_heartbeat FOR UPDATE")
        stuck.send("guess", id="waiting", round=1, row=1, code="RRRR")

        assert playing.command("guess", round=1, row=1, code="RRRR")["type"] == "ack"
        race = maker.create(mode="race", bot="easy")["id"]
        with maker.socket(race) as racing:
            racing.state(lambda state: state["rounds"][0]["phase"] == "breaking")

        # Had anything above waited for a lock to time out, this would have been refused by now.
        frozen.rollback()
        assert stuck.next("ack error")["type"] == "ack"
    assert len(rows_of(its_breaker.state(held))) == 1
    assert "unavailable" not in server.log.read_text()[logged:]


@pytest.mark.slow
def test_a_held_game_gets_its_downtime_back_and_keeps_no_other_waiting(pair):
    server = pair[0]
    held, _, _ = breaking_duel(server, clock=3600)
    free, _, breaker = breaking_duel(server, clock=3600)
    party = breaker.ok("POST", "/parties")["id"]
    deadline, its_deadline = (breaker.state(game)["rounds"][0]["deadline"] for game in (free, held))
    for each in pair:
        each.kill()
    server.sql("UPDATE games_heartbeat SET at = at - interval '1 minute'")
    with psycopg.connect(server.env["DATABASE_URL"]) as frozen:
        frozen.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [held])
        frozen.execute("SELECT 1 FROM games_party WHERE id = %s FOR UPDATE", [party])
        server.start()
        state = breaker.send(free, "guess", round=1, row=1, code="RRRR")
    assert state["rounds"][0]["deadline"] >= deadline + 60
    assert breaker.state(held)["rounds"][0]["deadline"] >= its_deadline + 60
