"""Bots on a real server."""

from itertools import pairwise
from typing import get_args

from games.engine import score
from games.engine.state import Level
from tests.support.clients import eventually
from tests.support.games import rows_of
from tests.support.reviews import review_of
from tests.support.server import Server

LEVELS = get_args(Level)


def hurry(server, check):
    """Move the clock past the bots' pauses until `check` holds."""
    return eventually(lambda: check() or server.advance(5))


def finished(player, games):
    states = [player.state(game) for game in games]
    return all(state["status"] == "finished" for state in states) and states


def fits_earlier_rows(rows):
    return all(
        score(row["code"], earlier["code"]) == (earlier["exact"], earlier["misplaced"])
        for number, row in enumerate(rows)
        for earlier in rows[:number]
    )


def test_every_level_sets_a_code_and_breaks_one(server):
    player = server.guest()
    games = [player.create(mode="duel", role="breaker", bot=level)["id"] for level in LEVELS]
    for game in games:
        hurry(server, lambda game=game: player.state(game)["rounds"][0]["phase"] == "breaking")
        assert player.state(game)["rounds"][0]["secret"] is None
        player.send(game, "guess", round=1, row=1, code=server.secret(game))
        player.send(game, "set_code", round=2, code="GBRR")
    states = dict(zip(LEVELS, hurry(server, lambda: finished(player, games)), strict=True))

    assert all(state["end_reason"] == "completed" for state in states.values())
    assert len({state["rounds"][0]["secret"] for state in states.values()}) > 1
    assert fits_earlier_rows(rows_of(states["medium"]))
    for level in ("medium", "hard", "perfect"):
        assert rows_of(states[level])[-1]["code"] == "GBRR"
    review = review_of(player, states["perfect"]["id"])
    assert {row["loss"] for row in review["rounds"][1]["boards"][0]["rows"]} == {0}


def test_every_level_races_and_accepts_a_rematch(server):
    player = server.guest()
    game = player.create(mode="race", seats=5, pegs=3)["id"]
    for level in LEVELS:
        player.send(game, "add_bot", level=level)
    player.send(game, "ready", round=1)
    hurry(server, lambda: player.state(game)["rounds"][0]["phase"] == "breaking")
    player.send(game, "guess", round=1, row=1, code=server.secret(game))
    (state,) = hurry(server, lambda: finished(player, [game]))
    assert state["winners"] == [0]
    assert all(board["rows"] for board in state["rounds"][0]["boards"])

    rematch = player.send(game, "rematch")["rematch"]
    assert [seat["level"] for seat in player.send(rematch, "ready", round=1)["seats"]] == [
        None,
        *LEVELS,
    ]
    hurry(server, lambda: all(rows_of(player.state(rematch), seat) for seat in range(1, 5)))
    player.send(rematch, "resign")


def test_a_bot_waits_for_its_turn_however_soon_it_has_thought(server):
    player = server.guest()
    game = player.create(mode="duel", rounds=1, bot="hard")["id"]
    player.send(game, "set_code", round=1, code="PPGO")
    (state,) = eventually(lambda: finished(player, [game]) or server.advance(0.5))
    (played,) = state["rounds"]
    times = [played["started_at"], *played["boards"][0]["times"]]
    assert all(later - earlier >= 1 for earlier, later in pairwise(times))


def test_bots_move_once_with_two_processes_and_resume_after_both_are_killed(tmp_path):
    with (
        Server(tmp_path, movable_clock=True) as first,
        Server(tmp_path, movable_clock=True) as second,
    ):
        player = first.guest()
        game = player.create(mode="duel", rounds=1, pegs=5, colours=8, bot="medium")["id"]
        player.send(game, "set_code", round=1, code="KWRRB")
        begun = rows_of(eventually(lambda: rows_of(s := player.state(game)) and s))
        first.kill()
        second.kill()
        first.start()
        (state,) = hurry(first, lambda: finished(player, [game]))
    rows = rows_of(state)
    assert rows[: len(begun)] == begun
    assert rows[-1]["code"] == "KWRRB"
    assert fits_earlier_rows(rows)
