"""docs/api.md against the server that it describes."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import get_args

import pytest

from games.api import api
from games.engine import Command, Refusal, State
from tests.support.clients import TIMEOUT
from tests.support.server import ROOT

PAGE = (ROOT / "docs" / "api.md").read_text()
BOT = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
RELEASED_BOT = (ROOT / "tests" / "release" / "bot-2.txt").read_text()


@contextmanager
def running_bot(server, game, source=BOT):
    command = [sys.executable, "-c", source, f"{server.url}/g/{game}"]
    env = {**os.environ, "no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as bot:
        try:
            yield bot
        finally:
            bot.kill()


@pytest.mark.parametrize(
    "source", [BOT, pytest.param(RELEASED_BOT, marks=pytest.mark.slow)], ids=["now", "released"]
)
def test_the_bot_sets_and_breaks_a_code_in_a_duel(server, source):
    assert len(source.splitlines()) < 60
    host = server.guest()
    game = host.create(mode="duel", role="breaker", clock=3600)["id"]
    with host.socket(game) as socket, running_bot(server, game, source) as bot:
        socket.state(lambda state: len(state["seats"]) == 2)
        host.send(game, "ready", round=1)
        socket.state(lambda state: state["rounds"] and state["rounds"][0]["phase"] == "breaking")
        host.send(game, "guess", round=1, row=1, code=server.secret(game))
        host.send(game, "set_code", round=2, code="ROGY")
        bot.communicate(timeout=TIMEOUT)
    state = host.state(game)
    assert (bot.returncode, state["end_reason"]) == (0, "completed")
    assert state["rounds"][1]["boards"][0]["status"] == "solved"


def test_the_bot_wins_a_race(server):
    host = server.guest()
    game = host.create(mode="race", rows=20, repeats=False)["id"]
    host.send(game, "ready", round=1)
    with host.socket(game) as socket, running_bot(server, game) as bot:
        socket.state(lambda state: state["rounds"])
        server.advance(3)
        socket.state(lambda state: state["rounds"][0]["boards"][1]["status"] == "solved")
        server.advance(120)
        assert bot.communicate(timeout=TIMEOUT)[0] == "I won.\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [BOT, (ROOT / "examples" / "bot.py").read_text()], ids=["page", "example"]
)
def test_ctrl_c_ends_a_bot_without_waiting_for_its_search(server, source):
    endless = "def next_command(state):\n    print(flush=True)\n    while True: pass\n"
    source = re.sub(r"def next_command.*\n", lambda _: endless, source)
    game = server.guest().create(mode="duel")["id"]
    with running_bot(server, game, source) as bot:
        assert bot.stdout.readline() == "\n"
        bot.send_signal(signal.SIGINT)
        assert bot.wait(TIMEOUT) == -signal.SIGINT


def test_the_page_lists_exactly_the_routes_that_exist():
    paths = api.get_openapi_schema(path_prefix="")["paths"]
    served = {
        (method.upper(), re.sub(r"{\w+}", "{id}", path)) for path in paths for method in paths[path]
    }
    listed = re.findall(r"^\| `([A-Z]+) (/[^`?]+)", re.sub(r"{\w+}", "{id}", PAGE), re.MULTILINE)
    assert set(listed) == served


@pytest.mark.parametrize(
    "names",
    [
        [command.__dataclass_fields__["type"].default for command in get_args(Command)],
        [refusal.code for refusal in Refusal.__subclasses__()],
        list(State.__annotations__),
    ],
    ids=["commands", "errors", "state"],
)
def test_the_page_leaves_nothing_out(names):
    assert not [name for name in names if f"`{name}`" not in PAGE]
