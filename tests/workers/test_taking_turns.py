"""Players take turns at the solver, and a small board never waits for a large one."""

import threading
from concurrent.futures import Future, wait

import pytest

from games import engine
from games.engine.refusals import Unavailable
from games.watching.analysis import outlook_of
from games.workers import pools
from games.workers.asking import ask
from tests.support.tables import Table


class HeldPool(pools.Pool):
    """Runs jobs in this process. It is busy with a job of "greedy" until `go` is set."""

    def __init__(self):
        super().__init__("test", 1, niceness=0)
        self.go, begun = threading.Event(), threading.Event()
        self.submit(lambda: (begun.set(), self.go.wait(60)), "greedy")
        begun.wait(60)

    def _hand_over(self, job):
        return job()


@pytest.fixture
def pool():
    held = HeldPool()
    yield held
    held.go.set()


def test_a_newcomer_goes_next_and_then_owners_alternate(pool):
    done = []
    jobs = [
        pool.submit(lambda owner=owner: done.append(owner), owner)
        for owner in [*["greedy"] * 4, "ann", "ann", "bob"]
    ]
    pool.go.set()
    wait(jobs, 60)
    assert done == ["ann", "bob", "greedy", "ann", "greedy", "greedy", "greedy"]


def test_a_cancelled_job_is_skipped(pool):
    done = []
    pool.submit(lambda: done.append("cancelled")).cancel()
    pool.go.set()
    pool.run(lambda: done.append("wanted"))
    assert done == ["wanted"]


def test_a_full_pool_refuses_only_those_who_are_in_it(pool):
    for _ in range(pools.MOST_WAITING):
        pool.submit(int, "greedy")
    with pytest.raises(Unavailable):
        ask(int, pool, "greedy")
    assert pool.has_room_for("ann")


def test_a_classic_outlook_is_answered_while_large_ones_fill_their_pool(pool, monkeypatch):
    def at_once(job, owner):
        answer = Future()
        answer.set_result(job())
        return answer

    monkeypatch.setattr(pools, "large_outlooks", pool)
    monkeypatch.setattr(pools.outlooks, "submit", at_once)
    for _ in range(pools.MOST_WAITING):
        pool.submit(int, "greedy")
    large, classic = Table("solo", pegs=6, colours=10, rows=3), Table("solo", rows=19)
    with pytest.raises(Unavailable):
        outlook_of(large.game, engine.SPECTATOR, large.now, asker="greedy")
    assert outlook_of(classic.game, engine.SPECTATOR, classic.now, asker="greedy")["boards"]
