"""Bots on a real server."""

import asyncio
from functools import partial
from itertools import pairwise
from typing import get_args

import psutil
import pytest

from games.engine import AddBot, Ready, score
from games.engine.state import Level
from games.play.actions import bots
from games.play.actions.bots import Turn
from games.play.actions.queue import commands
from games.play.jobs.bots import Bots
from tests.support.clients import eventually
from tests.support.games import rows_of
from tests.support.reviews import review_of
from tests.support.server import Server
from tests.support.tables import ANN, Table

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
    server.advance(3)
    player.send(game, "guess", round=1, row=1, code=server.secret(game))
    (state,) = hurry(server, lambda: finished(player, [game]))
    assert state["end_reason"] == "completed"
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
    assert all(later - earlier >= 0.999 for earlier, later in pairwise(times))


@pytest.mark.slow
def test_a_bot_resumes_after_the_server_is_killed_and_no_worker_outlives_it(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        player = server.guest()
        game = player.create(mode="duel", rounds=1, pegs=5, colours=8, bot="medium")["id"]
        player.send(game, "set_code", round=1, code="KWRRB")
        begun = eventually(lambda: rows_of(player.state(game)))
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        assert workers
        eventually(lambda: all(map(has_ended, workers)))
        server.start()
        (state,) = hurry(server, lambda: finished(player, [game]))
    rows = rows_of(state)
    assert rows[: len(begun)] == begun
    assert rows[-1]["code"] == "KWRRB"
    assert fits_earlier_rows(rows)


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux lists a process's libraries")
def test_numpy_is_loaded_by_the_workers_and_never_by_the_server(server):
    def has_numpy(process):
        return any("numpy" in library.path for library in process.memory_maps())

    player = server.guest()
    player.ok("POST", f"/games/{player.create(mode='solo')['id']}/hint")
    process = psutil.Process(server.process.pid)
    assert any(map(has_numpy, process.children()))
    assert not has_numpy(process)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_bot_that_fails_holds_up_no_other(monkeypatch, caplog):
    table = Table("race", seats=3)
    for _ in range(2):
        table.do(ANN, AddBot("easy"))
    table.do(ANN, Ready(1))
    table.wait(3)
    owed = {Turn("g", 1, seat, 1): (table.game, 0) for seat in (1, 2)}
    jobs = {1: partial(int, "no number"), 2: partial(str, "ROGY")}
    monkeypatch.setattr(bots, "owed_turns", lambda process, now: (owed, []))
    monkeypatch.setattr("games.play.jobs.bots.thought", lambda game, turn, now: jobs[turn.seat])

    async def first_move():
        moves = asyncio.Queue()
        monkeypatch.setattr(commands, "perform", moves.put)
        await Bots().take_turns()
        move = await moves.get()
        while not caplog.records:
            await asyncio.sleep(0.01)
        return move

    assert asyncio.run(first_move()).person == table.game.seats[2].person
    assert "The bot in seat 1 of game g failed" in caplog.text
