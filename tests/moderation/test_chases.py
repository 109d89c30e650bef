"""A chase in the admin, in downloads and in a player's records."""

import pytest

from games import engine, models
from games.play import downloads
from games.puzzles.queries.puzzles import unsearched
from games.records.queries.figures import distributions, results
from tests.support.staff import text_of, url_of


@pytest.fixture
def chase(club):
    """Return a chase in which Ada has escaped once and Bo has found her again."""
    ada, bo = club.guest("Ada"), club.guest("Bo")
    game = club.table("chase", ada, bo, rounds=1)
    club.send(game, ada, engine.SetCode(1, "ROGY"))
    club.send(game, bo, engine.Guess(1, 1, "ROGY"))
    club.send(game, ada, engine.Answer(1, 1, "BBPP"))
    return club.send(game, bo, engine.Guess(1, 2, "BBPP")), ada, bo


def trail_for(club, player):
    rows = downloads.guess_records(models.Game.objects.all(), player.id, club.now).rows
    return [(row["first_code"], row["held"]) for row in rows]


def test_staff_and_the_breaker_see_the_trail_only_when_the_round_is_over(club, boss, chase):
    game, ada, bo = chase
    page = text_of(boss.get(url_of(game)))
    assert "Waiting for its keys." in page and "moved the code" not in page
    assert trail_for(club, bo) == [(None, None)]
    assert trail_for(club, ada) == [("ROGY", "BBPP")]
    club.send(game, ada, engine.Answer(1, 2, "BBPP"))
    page = text_of(boss.get(url_of(game)))
    assert "moved the code from ROGY to BBPP for row 1" in page and "no loss or luck" in page
    assert trail_for(club, bo) == [("ROGY", "BBPP")] * 2


def test_a_chase_counts_as_a_win_but_gives_no_mistake_and_no_figure_for_guesses(club, chase):
    game, ada, bo = chase
    club.send(game, ada, engine.Answer(1, 2, "BBPP"))
    seats = models.Seat.objects.filter(player=bo.id)
    assert [(each.mode, each.won) for each in results(seats)] == [("chase", 1)]
    assert distributions(seats) == []
    assert not unsearched(bo.id, club.now).exists()
    assert not models.Job.objects.filter(kind="review").exists()
