"""The three lessons teach the keys, and move nobody's rating."""

from importlib import import_module

import pytest
from django.apps import apps

from games import models
from games.puzzles.queries.puzzles import standing
from tests.support.puzzles import answer_to
from tests.support.visitors import Visitor, account

pytestmark = pytest.mark.usefixtures("club")


def finish(visitor, *, solved):
    puzzle = visitor.ok("POST", "/puzzles/next")
    path = f"/puzzles/{puzzle['id']}"
    if solved:
        return puzzle, visitor.ok("POST", f"{path}/answer", code=answer_to(puzzle))
    return puzzle, visitor.ok("POST", f"{path}/give-up")


def deal_a_rated_lesson(visitor):
    """As a database from before the upgrade holds it."""
    puzzle = visitor.ok("POST", "/puzzles/next")
    visitor.player.puzzle_tries.update(rated=True)
    return puzzle


def test_missed_lessons_cost_nothing_and_the_puzzle_after_them_is_rated():
    visitor = Visitor()
    for number in (1, 2, 3):
        puzzle, result = finish(visitor, solved=False)
        assert (puzzle["lesson"], puzzle["rated"]) == (number, False)
        assert result["player"] == {"rating": 900, "provisional": True, "change": None}
    puzzle, result = finish(visitor, solved=True)
    assert (puzzle["lesson"], puzzle["rated"]) == (None, True)
    assert result["player"]["change"] > 0


@pytest.mark.parametrize("stored_as_rated", [False, True])
def test_a_guests_missed_lesson_leaves_an_accounts_rating_alone(club, stored_as_rated):
    owner, guest = account("Ada"), Visitor()
    if stored_as_rated:
        deal_a_rated_lesson(guest)
    finish(guest, solved=False)
    guest.ok("POST", "/puzzles/next")
    club.now += 60
    earned = [finish(owner, solved=True) for _ in range(4)][-1][1]["player"]["rating"]
    guest.sign_in("Ada")
    assert standing(owner.player.id, club.now)["rating"] == earned
    assert guest.ok("POST", "/puzzles/next")["lesson"] is None


def test_the_upgrade_takes_the_stake_off_a_lesson_in_hand_and_keeps_earned_ratings(club):
    waiting, done = Visitor(), Visitor()
    deal_a_rated_lesson(waiting)
    deal_a_rated_lesson(done)
    earned = finish(done, solved=True)[1]["player"]["rating"]
    import_module("games.migrations.0004_lessons_and_own_mistakes").unrate_lessons_in_hand(
        apps, None
    )
    assert finish(waiting, solved=False)[1]["player"]["rating"] == 900
    assert standing(done.player.id, club.now)["rating"] == earned > 900
    assert models.PuzzleTry.objects.filter(rated=True).count() == 1
