"""An outside program, as a process to which we send lines and from which we read them."""

import os
import re
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue

from games.engine.refusals import BadRequest

# A program that writes more bytes than this without finishing a guess is flooding.
LONGEST_REPLY = 4096
# Seconds that a program gets to exit once its input or its output has closed.
TIME_TO_EXIT = 2
LINES_SHOWN = 8

_LINE = re.compile(rb"\s*(\S[^\r\n]*)[\r\n]")


class Misbehaved(Exception):
    """The program broke the protocol. The message says how, and the likely cause."""


class Program:
    def __init__(self, process: "subprocess.Popen[bytes]", timeout: float) -> None:
        self._process, self._timeout = process, timeout
        self._unread = b""
        self._exchange: deque[str] = deque(maxlen=LINES_SHOWN)
        # A thread reads the pipe, because Windows cannot wait for one with a timeout. It stops
        # reading while the queue is full, so a flood takes no memory.
        self._chunks: Queue[bytes] = Queue(maxsize=2)
        threading.Thread(target=self._read_output, daemon=True).start()

    def send(self, line: str) -> None:
        assert self._process.stdin
        self._exchange.append(f"  we sent   {line}")
        # If the program has exited, the next read says so.
        with suppress(OSError):
            self._process.stdin.write(f"{line}\n".encode())

    def read_line(self) -> str:
        """Return the next line that is not blank, or raise `Misbehaved`."""
        deadline = time.monotonic() + self._timeout
        while not (line := _LINE.match(self._unread)):
            if len(self._unread) > LONGEST_REPLY:
                raise Misbehaved(
                    f"It flooded its output: over {LONGEST_REPLY:,} bytes with no guess on a line "
                    "of its own. Look for a loop that prints without reading."
                )
            try:
                chunk = self._chunks.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                raise Misbehaved(self._why_silent()) from None
            if not chunk:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(TIME_TO_EXIT)
                raise Misbehaved(self._why_ended())
            self._unread += chunk
        self._unread = self._unread[line.end() :]
        self._exchange.append(f"  it wrote  {quoted(line[1])}")
        return line[1].decode(errors="replace")

    def last_lines(self) -> str:
        return "\n".join(["The last lines were:", *self._exchange])

    def check_it_waits(self) -> None:
        """Raise `Misbehaved` if the program has written past its guess without being answered."""
        if extra := self._unread.strip():
            raise Misbehaved(
                f"It flooded its output: after its guess it also wrote {quoted(extra)}. It must "
                "read one whole line for each guess that it writes, write nothing after a win, and "
                "print anything else to standard error."
            )

    def finish(self) -> None:
        """End the program's input, and give it a moment to exit by itself."""
        assert self._process.stdin
        self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(TIME_TO_EXIT)

    def _read_output(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while chunk := output.read(LONGEST_REPLY):
                self._chunks.put(chunk)
        self._chunks.put(b"")

    def _why_silent(self) -> str:
        if self._process.poll() is not None:
            return self._why_ended()
        if begun := self._unread.strip():
            return f"It wrote {quoted(begun)}, but no line ending within {self._timeout:g} s."
        return (
            f"It was silent for {self._timeout:g} s. Its output was probably not flushed: flush "
            "after each guess, as with print(guess, flush=True). If it is only slow, raise "
            "--timeout."
        )

    def _why_ended(self) -> str:
        status = self._process.poll()
        if status is None:
            return "It closed its output. It must keep writing guesses until its input ends."
        if status == 0:
            return "It exited with status 0. One process must play every game until its input ends."
        how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"It {how}, so it probably crashed. Its own error, if it gave one, is above."


def quoted(output: bytes) -> str:
    """Return the start of some output, with no character that could control a terminal."""
    return repr(output.decode(errors="replace")[:40])


@contextmanager
def running(command: str, timeout: float) -> Iterator[Program]:
    """Start the program. However the block ends, stop it and every process that it started."""
    with _exiting_on_signals():
        process = _start(command)
        try:
            yield Program(process, timeout)
        finally:
            if sys.platform == "win32":
                process.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            assert process.stdin
            process.stdin.close()


def _start(command: str) -> "subprocess.Popen[bytes]":
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise BadRequest(f"--program cannot be split into words: {error}.") from None
    if not words:
        raise BadRequest('--program needs a command, such as "python solver.py".')
    try:
        return subprocess.Popen(
            # Windows splits a command itself, and its paths are full of backslashes.
            command if sys.platform == "win32" else words,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
    except OSError as error:
        cause = "it is a file, but not a command" if Path(words[0]).is_file() else error.strerror
        raise BadRequest(
            f"Cannot start {words[0]!r}: {cause}. "
            'Give the whole command in quotes, such as "python solver.py" or "./solver".'
        ) from None


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Turn `kill` and a closed terminal into an exit, so that the program is stopped too."""
    numbers = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
    caught = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
