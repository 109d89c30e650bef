"""Play on two hosts, while the second is silently cut off from Redis or PostgreSQL.

`cut(*services)` is a context manager that drops whatever the second host sends to those services.
A test gives one that uses proxies, and `benchmarks.hosts` one that uses network namespaces.
"""

import time

from games.live.outbox import RECONNECT
from tests.cluster.crowd import Crowd, through
from tests.support.clients import eventually
from tests.support.games import breaking_duel, rows_of

CLOCK = 10
PATIENCE = 90


def drafts_cross(pair):
    """Drafts are never stored, so only Redis can carry one to another process."""
    game, maker, breaker = breaking_duel(pair[0])
    with maker.socket(game) as reader, through(pair[1], breaker).socket(game) as writer:
        reader.state()

        def arrived():
            assert writer.command("draft", code="RO__")["type"] == "ack"
            reader.send("ping")
            reader.next("pong")
            return any(frame["type"] == "draft" for frame in reader.frames)

        return eventually(arrived, PATIENCE)


def recover(pair):
    for server in pair:
        eventually(lambda server=server: server.health()[0] == 200, PATIENCE)


def without_redis(pair, cut):
    """Every guess is stored and seen on both hosts during the cut. Returns the recovery's time."""
    logged = len(pair[1].log.read_text())
    with Crowd(pair, games=4) as crowd, cut("redis"):
        crowd.get_going()
        eventually(lambda: "Redis is unavailable" in pair[1].log.read_text()[logged:], PATIENCE)
        crowd.finish()
    mended = time.monotonic()
    assert drafts_cross(pair) and drafts_cross(pair[::-1])
    return time.monotonic() - mended


def without_the_database(pair, cut, *services):
    """Only a player on the cut host has their clock stopped. Returns the recovery's time."""
    near, far = pair
    with Crowd(pair, games=4) as crowd:
        # The clock is long until the player is known to be there, however slow the machine.
        game, maker, breaker = breaking_duel(near, clock=3600, rounds=1)
        other, _, its_breaker = breaking_duel(near, clock=3600, rounds=1)
        with through(far, breaker).socket(game) as stranded, its_breaker.socket(other):
            present = "SELECT 1 FROM games_attendance WHERE room = ? AND player = ?"
            eventually(lambda: near.sql(present, game, breaker.id))
            crowd.get_going()
            with cut(*services):
                for each in (game, other):
                    _shorten_clock(near, each)
                eventually(lambda: maker.state(other)["status"] == "finished", PATIENCE)
                assert maker.state(game)["status"] == "playing"
                assert stranded.close_code() == RECONNECT
                assert rows_of(breaker.send(game, "guess", round=1, row=1, code="PPPP"))
                crowd.finish()
        mended = time.monotonic()
        recover(pair)
        assert rows_of(through(far, breaker).state(game))
    assert drafts_cross(pair) and drafts_cross(pair[::-1])
    return time.monotonic() - mended


def _shorten_clock(server, game):
    server.sql(
        f"""
        WITH locked AS (
            UPDATE games_game SET version = version + 1,
                wakes_at = now() + ({CLOCK} - downtime) * interval '1 second'
            WHERE id = ? RETURNING id
        )
        UPDATE games_round SET deadline = now() + interval '{CLOCK} seconds'
        WHERE game_id IN (SELECT id FROM locked)
        """,
        game,
    )
