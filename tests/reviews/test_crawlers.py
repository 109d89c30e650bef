"""A review that nobody will read does not go before one that somebody waits for."""

import pytest

from games import engine, models
from games.access.limits import Address
from games.jobs import actions as jobs
from games.jobs.runner import Runner
from games.reviews.analysis import reviews
from tests.support.tables import ANN, Table


@pytest.fixture
def ask(db, monkeypatch):
    """Return a function that asks for one large review, and says whether it is then urgent."""
    monkeypatch.setattr(reviews, "PAUSES", ())
    table = Table("solo", pegs=6, colours=10)
    table.do(ANN, engine.Resign())

    def is_urgent_after(asker):
        reviews.review_for(table.game, engine.SPECTATOR, asker)
        return models.Job.objects.get().urgent

    return is_urgent_after


def test_a_stranger_counts_as_waiting_once_they_ask_again(ask):
    assert [ask(Address("192.0.2.1")) for _ in range(2)] == [False, True]


def test_a_player_counts_as_waiting_at_once(ask):
    assert ask(ANN.id)


def test_unread_reviews_leave_room_for_one_that_is_waited_for():
    running, unread, awaited = (jobs.new("large_review", name, 0, name) for name in "abc")
    running.id, awaited.urgent = 1, True
    runner = Runner()
    assert runner._may_start(unread)
    runner._running[running.id] = running
    assert [runner._may_start(job) for job in (unread, awaited)] == [False, True]


def test_crawlers_are_asked_to_keep_out_of_reviews(client, db):
    assert b"Disallow: /g/*/review\n" in client.get("/robots.txt").content
