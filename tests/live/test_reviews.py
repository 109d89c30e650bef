"""The queue of reviews, and the sweep that reviews games unasked."""

import threading
from dataclasses import replace

import pytest

from games import models
from games.analysis import reviews
from games.engine import Resign
from games.engine.refusals import Unavailable
from games.live import sweep
from games.queries.reviews import lacks_review, unreviewed_since
from games.runtime import clock
from tests.support.clients import eventually
from tests.support.reviews import played_duel
from tests.support.tables import ANN, START, Table

pytest_plugins = ["tests.support.club"]


def ended_game(game_id, **board):
    return replace(Table("solo", **board).do(ANN, Resign()), id=game_id)


class StuckPool:
    """Holds every job until it is released, and then fails it."""

    def __init__(self):
        self.released = threading.Event()

    def run(self, job):
        self.released.wait()
        raise MemoryError


def test_the_queue_is_bounded_and_a_review_that_fails_frees_its_place(monkeypatch, caplog):
    monkeypatch.setattr(reviews, "MOST_WAITING", 2)
    pool = StuckPool()
    desk = reviews.Desk(pool)
    try:
        works = [desk.begin(ended_game(game_id)) for game_id in "aba"]
        assert works[0] is works[2]
        with pytest.raises(Unavailable, match="Many reviews"):
            desk.begin(ended_game("c"))
    finally:
        pool.released.set()
    assert all(isinstance(work.exception(), Unavailable) for work in works)
    assert desk.in_hand == {}
    assert "The review of game a failed" in caplog.text


def test_a_small_board_is_reviewed_unasked_and_a_large_one_is_not(server):
    small, _ = played_duel(server, "ROGY", ["RROO", "ROGY"])
    large, _ = played_duel(server, "ROGY", ["RROO", "ROGY"], colours=7)
    query = "SELECT game_id FROM games_assessment WHERE game_id IN (?, ?)"
    assert eventually(lambda: server.sql(query, small, large)) == [(small,)]


def test_the_sweep_takes_the_newest_first_and_waits_out_a_rush(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: START)
    sweeper = sweep.Sweep()
    sweeper.notice([ended_game("a"), ended_game("b"), ended_game("c", pegs=5), Table("solo").game])
    assert [sweeper.next_game(START) for _ in range(3)] == ["b", "a", None]
    sweeper.notice([ended_game("d"), *[Table("solo").game] * sweep.RUSH])
    assert sweeper.next_game(START) is None
    assert sweeper.next_game(START + sweep.RUSH_SECONDS) == "d"


def test_a_new_process_looks_for_finished_games_that_were_missed(club):
    player, began = club.guest(), club.now
    missed, demo, reviewed = (club.solve(club.table("solo", player), player, 2) for _ in range(3))
    club.table("solo", player)
    models.Game.objects.filter(id=demo.id).update(demo=True)
    models.Review.objects.create(game_id=reviewed.id, data={})
    assert list(unreviewed_since(began, 10)) == [(missed.id, missed.options.rules)]
    assert list(unreviewed_since(club.now, 10)) == []
    assert [lacks_review(game.id) for game in (missed, demo, reviewed)] == [True, False, False]
