"""Input, output and exit codes for the terminal commands, whether interactive or piped."""

import io
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

import typer
from rich.console import Console

from games.engine.codes import LONGEST_TEXT
from games.engine.refusals import Refusal

REFUSED, INTERRUPTED = 2, 130
_WAYS_OUT = ("exit", "quit", "q")


class Leave(Exception):
    """The player typed `exit`, or the input ended."""


def console_on(stream: TextIO) -> Console:
    """Return a console that prints text without markup, and uses colour only on a terminal."""
    return Console(
        file=stream,
        force_terminal=stream.isatty(),
        markup=False,
        emoji=False,
        highlight=False,
        soft_wrap=True,
    )


@contextmanager
def screen() -> Iterator[Console]:
    """Yield a console, and turn `exit`, refusals and Ctrl-C into exit codes with no traceback."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", newline=None)
    try:
        yield console_on(sys.stdout)
    except Leave:
        return
    except Refusal as refusal:
        complain(refusal.message)
        raise typer.Exit(REFUSED) from None
    except KeyboardInterrupt:
        console_on(sys.stderr).print("\nStopped.")
        raise typer.Exit(INTERRUPTED) from None


def complain(message: str) -> None:
    console_on(sys.stderr).print(message, style="red")


def ask(console: Console, prompt: str) -> str:
    """Read a line. An overlong one is cut to just over the limit, so that it is still refused."""
    console.print(f"{prompt} ", end="", style="bold")
    line = rest = sys.stdin.readline(LONGEST_TEXT + 1)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(io.DEFAULT_BUFFER_SIZE)
    if not (line and sys.stdin.isatty() and console.is_terminal):
        console.print()
    if not line or as_word(line) in _WAYS_OUT:
        raise Leave
    return line.rstrip("\n")


def as_word(line: str) -> str:
    """Return a one-word reply without its case, spacing or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", line).casefold()))
