"""The solver's processes."""

import os
import signal
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import pytest

from games.analysis.workers import Pool


def test_a_pool_works_at_low_priority_and_replaces_a_worker_that_dies():
    pool = Pool("test", 1, niceness=3)
    first = pool.run(os.getpid)
    assert first != os.getpid()
    assert pool.run(partial(os.nice, 0)) == min(os.nice(0) + 3, 19)
    os.kill(first, signal.SIGKILL)
    assert pool.run(os.getpid) != first

    fatal, next_in_line = pool.submit(partial(os._exit, 1)), pool.submit(partial(abs, -2))
    with pytest.raises(BrokenProcessPool):
        fatal.result()
    assert next_in_line.result() == 2
