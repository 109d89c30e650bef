"""examples/bot.py, as a process of its own, against a person on a real server."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import product

import pytest

from examples import bot as example
from games.engine.codes import score
from tests.support.clients import eventually
from tests.support.server import ROOT, Server

PATIENCE = 90


@contextmanager
def running_bot(*words):
    command = [sys.executable, ROOT / "examples" / "bot.py", *words]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**os.environ, "no_proxy": "127.0.0.1"}, **pipes) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def make_a_move(person, game):
    """Make the person's next move, if it is their turn, and return the state before it."""
    state = person.state(game)
    if state["status"] != "finished" and (command := example.next_command(state)):
        person.attempt(game, **command)
    return state


def bot_has_guessed(state):
    boards = [board for played in state["rounds"] for board in played["boards"]]
    return any(board["seat"] == 1 and (board["rows"] or board["pending"]) for board in boards)


@pytest.mark.slow
def test_the_bot_finishes_every_mode_across_a_restart(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        person = server.guest("Ada")
        games = [
            person.create(mode=mode, rounds=2, rows=20)["id"]
            for mode in ("duel", "swap", "chase", "race")
        ]
        links = [f"{server.url}/g/{game}" for game in games]
        with (
            running_bot(links[0]) as duel,
            running_bot(f"Crack my code: <{links[1]}/?from=chat>.") as swap,
            running_bot(f" {links[2].upper()}\n") as chase,
            running_bot(links[3].removeprefix("http://")) as race,
        ):
            for game in games:
                eventually(lambda game=game: bot_has_guessed(make_a_move(person, game)), PATIENCE)
            assert {person.state(game)["status"] for game in games} == {"playing"}
            server.kill()
            server.start()

            def all_finished():
                return {make_a_move(person, game)["status"] for game in games} == {"finished"}

            eventually(all_finished, PATIENCE)
            for bot in (duel, swap, chase, race):
                said, complaints = bot.communicate(timeout=PATIENCE)
                assert (bot.returncode, said[:2], "Traceback" in complaints) == (0, "I ", False)
        for state in map(person.state, games):
            assert state["end_reason"] == "completed"
            assert [seat["program"] for seat in state["seats"]] == [False, True]
            boards = [board for played in state["rounds"] for board in played["boards"]]
            assert {board["status"] for board in boards if board["seat"] == 1} == {"solved"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "cause"), [("/g/nosuchgame", "no such game"), ("/", "not a game")]
)
def test_a_wrong_link_is_explained(server, path, cause):
    with running_bot(server.url + path) as bot:
        complaints = bot.communicate(timeout=PATIENCE)[1]
    assert (bot.returncode > 0, cause in complaints, "Traceback" in complaints) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize("repeats", [True, False])
def test_the_bot_finds_exactly_the_codes_that_fit(repeats):
    rows = [{"code": guess, **score("YGR", guess)._asdict()} for guess in ("RRO", "OYB")]
    codes = {"".join(code) for code in product("ROYGB", repeat=3)}
    expected = [
        code
        for code in sorted(codes)
        if all(score(code, row["code"]) == score("YGR", row["code"]) for row in rows)
        and (repeats or len(set(code)) == 3)
    ]
    assert sorted(example.fitting({"pegs": 3, "colours": 5, "repeats": repeats}, rows)) == expected
