"""What the scenarios need of a server under test."""

import asyncio
import os
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self, TypeVar

import psutil

from benchmarks.live.duels import Duel

T = TypeVar("T")


class Target(ABC):
    """One or more server processes on free loopback ports, for the length of a `with` block."""

    name: str

    def __init__(self) -> None:
        self.ports: list[int] = []
        self.processes: list[psutil.Popen] = []

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    async def duel(self, spectators: int) -> Duel:
        """Create a duel with both players and the spectators connected."""

    async def duels(self, count: int, spectators: int) -> list[Duel]:
        return await several(count, lambda: self.duel(spectators), at_a_time=4)

    def launch(self, command: list[str], env: Mapping[str, str]) -> None:
        """Run a command that takes its port as the last argument, and wait until it listens."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        process = psutil.Popen(
            [*command, str(port)], env=os.environ | dict(env), stdout=subprocess.DEVNULL
        )
        self.processes.append(process)
        self.ports.append(port)
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    return
            time.sleep(0.1)
        raise RuntimeError(f"{self.name} did not start.")

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self) -> float:
        """Return the resident memory of the server and its solver workers."""
        family = [p for process in self.processes for p in (process, *process.children(True))]
        return float(sum(process.memory_info().rss for process in family) / 1e6)

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Suspend the solver's workers, whose reviews would slow another server's turn."""
        workers = [worker for process in self.processes for worker in process.children(True)]
        for worker in workers:
            worker.suspend()
        try:
            yield
        finally:
            for worker in workers:
                worker.resume()

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes:
            process.terminate()
            process.wait()


async def several(count: int, make: Callable[[], Awaitable[T]], at_a_time: int = 50) -> list[T]:
    gate = asyncio.Semaphore(at_a_time)

    async def one() -> T:
        async with gate:
            return await make()

    return await asyncio.gather(*(one() for _ in range(count)))
