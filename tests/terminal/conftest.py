import os
import pty
import subprocess
import sys

import psutil
import pytest
import typer
from typer.testing import CliRunner

from games.terminal.assist import assist
from games.terminal.play import play
from games.terminal.solve import solve
from tests.support.clients import eventually


@pytest.fixture
def mastermind():
    app = typer.Typer()
    for command in (play, solve, assist):
        app.command()(command)
    return lambda *words, typed="": CliRunner().invoke(app, words, typed, catch_exceptions=False)


class Terminal:
    """A command in a process of its own, on a real terminal."""

    def __init__(self, command, *words):
        self._keyboard, device = pty.openpty()
        self._unread = b""
        script = (
            "import signal, typer; signal.signal(signal.SIGINT, signal.default_int_handler); "
            f"from games.terminal.{command} import {command}; typer.run({command})"
        )
        self.process = subprocess.Popen(
            [sys.executable, "-c", script, *words],
            stdin=device,
            stdout=device,
            stderr=device,
            env={"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"},
        )
        os.close(device)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def read_to(self, text):
        while text.encode() not in self._unread:
            self._unread += os.read(self._keyboard, 4096)
        seen, _, self._unread = self._unread.partition(text.encode())
        return seen.decode() + text

    def wait_until_it_reads(self):
        """Python misses a signal that comes in the instant between a prompt and its read."""
        eventually(lambda: psutil.Process(self.process.pid).status() == psutil.STATUS_SLEEPING)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)


@pytest.fixture
def terminal(request):
    def start(*words):
        opened = Terminal(*words)
        request.addfinalizer(opened.close)
        return opened

    return start
