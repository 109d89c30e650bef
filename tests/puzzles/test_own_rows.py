"""Mistakes and grades are made of the rows that the player chose, and lead back to them."""

from importlib import import_module

import pytest
from django.apps import apps

from games import engine, models, store
from games.engine import score
from games.engine.puzzles import Puzzle
from games.puzzles import actions
from tests.support.jobs import review

pytestmark = pytest.mark.usefixtures("club")
SECRET = "GPOB"
# The first four rows leave only the secret, so the fifth is a blunder.
NARROWING = ["RRYY", "GGRR", "PPRR", "GROB"]
ROWS = [*NARROWING, "RRYY", "YYYY", SECRET]


def api(browser, path, **body):
    return browser.post(f"/api/v1{path}", body, "application/json")


@pytest.fixture
def players(club):
    return club.guest("Ann"), club.guest("Bob")


@pytest.fixture
def duel(club, players):
    """Ann, in seat 0, blunders in round 2. Bob solves round 1 at once."""
    ann, bob = players
    game = club.table("duel", ann, bob)
    for number, maker, breaker, rows in ((1, ann, bob, [SECRET]), (2, bob, ann, ROWS)):
        club.send(game, maker, engine.SetCode(number, SECRET))
        for code in rows:
            game = club.guess(game, breaker, code)
    return game


def try_again(club, player, duel, *codes):
    """Go on from just after Ann's blunder."""
    state = api(club.browser(player), f"/games/{duel.id}/try-again", round=2, seat=0, row=6).json()
    game = store.load_one(state["id"])
    for code in codes:
        game = club.guess(game, player, code)
    review(game)
    return game


def next_mistake(club, player):
    return api(club.browser(player), "/puzzles/next", source="mistakes")


def test_a_mistake_names_the_round_that_it_was_made_in(club, players, duel):
    puzzle = next_mistake(club, players[0]).json()
    assert (puzzle["game"], puzzle["round"]) == (duel.id, 2)


def test_a_rivals_blunder_is_neither_your_mistake_nor_in_your_grade(club, players, duel):
    bob = players[1]
    game = try_again(club, bob, duel, SECRET)
    assert next_mistake(club, bob).status_code == 404
    (grade,) = club.browser(bob).get(f"/api/v1/games/{game.id}/grades").json()["grades"]
    assert (grade["grade"], grade["loss"]) == ("flawless", 0)
    page = club.browser(bob).get(f"/g/{game.id}/review").text
    assert grade["text"] in page and "Nothing to improve" in page
    assert "The first 5 guesses came from another game" in page


def test_your_own_blunder_after_a_rivals_still_counts(club, players, duel):
    bob = players[1]
    game = try_again(club, bob, duel, "BBBB", SECRET)
    assert [row["code"] for row in next_mistake(club, bob).json()["rows"]] == ROWS[:5]
    (grade,) = club.browser(bob).get(f"/api/v1/games/{game.id}/grades").json()["grades"]
    assert grade["loss"] == 1
    assert "One thing to learn: guess 6" in club.browser(bob).get(f"/g/{game.id}/review").text


def test_the_upgrade_drops_a_stored_mistake_that_was_a_rivals(club, players, duel):
    ann, bob = players
    anns = next_mistake(club, ann).json()["id"]
    game = try_again(club, bob, duel, "BBBB", SECRET)
    history = tuple((code, score(SECRET, code)) for code in NARROWING)
    found = [(game.id, Puzzle(game.options.rules, history, SECRET, []))]
    actions.keep_mistakes(bob.id, bob.seats.values_list("id", flat=True), found, club.now)
    upgrade = import_module("games.migrations.0004_lessons_and_own_mistakes").drop_borrowed_mistakes

    upgrade(apps, None)
    assert [puzzle.id for puzzle in models.Puzzle.objects.all()] == [anns]
    own = next_mistake(club, bob).json()
    assert len(own["rows"]) == 5
    upgrade(apps, None)
    assert models.Puzzle.objects.filter(id=own["id"]).exists()
