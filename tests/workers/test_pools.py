"""The solver's processes."""

import os
import signal
from functools import partial

import pytest

from games.engine.refusals import Unavailable
from games.workers.asking import ask
from games.workers.pools import Pool, WorkerLost


def test_a_pool_works_at_low_priority_and_replaces_a_worker_that_dies():
    pool = Pool("test", 1, niceness=3)
    first = pool.run(os.getpid)
    assert first != os.getpid()
    assert pool.run(partial(os.nice, 0)) == min(os.nice(0) + 3, 19)
    os.kill(first, signal.SIGKILL)
    assert pool.run(os.getpid) != first

    fatal, next_in_line = pool.submit(partial(os._exit, 1)), pool.submit(partial(abs, -2))
    with pytest.raises(WorkerLost):
        fatal.result()
    assert next_in_line.result() == 2


def test_a_worker_that_dies_twice_costs_one_line_in_the_log(caplog):
    with pytest.raises(Unavailable):
        ask(partial(os._exit, 1), Pool("test", 1, niceness=3))
    (line,) = caplog.text.splitlines()
    assert "stopped twice" in line
