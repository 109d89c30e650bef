"""Puzzles through the API: dealing, rating, secrecy, and the rest of a player's life."""

import csv
import json

import pytest
from django.contrib.auth.models import User

from games import models
from games.access import limits
from games.puzzles import actions
from games.puzzles.jobs import generate
from games.puzzles.queries import puzzles as queries
from games.solver.puzzles import try_puzzle
from tests.support.puzzles import answer_to, wrong_answer
from tests.support.visitors import Visitor, account

pytestmark = pytest.mark.usefixtures("club")


def deal(visitor):
    return visitor.ok("POST", "/puzzles/next")


def answer(visitor, puzzle, code=None):
    return visitor.ok("POST", f"/puzzles/{puzzle['id']}/answer", code=code or answer_to(puzzle))


def solve(visitor, count):
    return [answer(visitor, deal(visitor))["player"] for _ in range(count)][-1]


def test_three_lessons_bring_in_the_keys_one_by_one():
    visitor, keys = Visitor(), []
    for number in (1, 2, 3):
        puzzle = deal(visitor)
        assert puzzle["lesson"] == number
        keys.append({(row["exact"], row["misplaced"]) for row in puzzle["rows"]})
        assert answer(visitor, puzzle)["player"]["change"] is None
    assert keys == [{(0, 0)}, {(0, 0), (1, 0)}, {(0, 0), (0, 1)}]
    assert deal(visitor)["lesson"] is None


def test_a_puzzle_stays_until_it_has_an_answer_and_only_the_first_counts():
    visitor = Visitor()
    solve(visitor, 3)
    puzzle = deal(visitor)
    bad = visitor.api("POST", f"/puzzles/{puzzle['id']}/answer", code="R")
    assert bad.json()["error"]["code"] == "bad_code"
    assert deal(visitor) == puzzle

    missed = answer(visitor, puzzle, wrong_answer(puzzle))
    assert not missed["solved"]
    assert missed["conflicts"][0] == {"row": 1, "exact": puzzle["options"]["pegs"], "misplaced": 0}
    assert missed["player"]["rating"] - missed["player"]["change"] == puzzle["player"]["rating"]
    assert missed["player"]["change"] < 0
    assert models.Puzzle.objects.get(id=puzzle["id"]).rating > puzzle["rating"]
    assert deal(visitor)["id"] != puzzle["id"]

    second = answer(visitor, puzzle)
    assert (second["solved"], second["conflicts"]) == (True, [])
    assert second["player"] == {**missed["player"], "change": None}


def test_no_answer_is_shown_before_it_is_earned():
    visitor = Visitor()
    solve(visitor, 6)
    puzzle = deal(visitor)
    path, secret = f"/puzzles/{puzzle['id']}", answer_to(puzzle)
    seen = [puzzle, visitor.ok("GET", path), answer(visitor, puzzle, wrong_answer(puzzle))]
    seen += [visitor.ok("POST", f"{path}/hint") for _ in range(20)]
    assert seen[-1]["steps"] and not seen[-1]["hints_left"]
    for each in seen:
        assert "secret" not in each
        assert all(step["grid"] != list(secret) for step in each["steps"])
    assert visitor.get(path).context["data"]["puzzle"] == seen[-1]
    assert next(csv.DictReader(visitor.download("puzzles.csv").splitlines()))["secret"] == ""

    given_up = visitor.ok("POST", f"{path}/give-up")
    assert (given_up["secret"], given_up["steps"][-1]["grid"]) == (secret, list(secret))
    assert next(csv.DictReader(visitor.download("puzzles.csv").splitlines()))["secret"] == secret
    stranger = Visitor()
    assert f'"{secret}"' not in json.dumps(stranger.ok("GET", path))
    assert f'"{secret}"' not in stranger.get(path).text


@pytest.mark.parametrize("route", ["hint", "give-up"])
def test_a_hint_or_giving_up_is_one_miss(route):
    visitor = Visitor()
    solve(visitor, 6)
    puzzle = deal(visitor)
    body = {"number": 1} if route == "hint" else {}
    first, again = (visitor.ok("POST", f"/puzzles/{puzzle['id']}/{route}", **body) for _ in "12")
    assert first["player"]["change"] < 0
    assert first["steps"] == again["steps"]
    assert answer(visitor, puzzle)["player"] == {**first["player"], "change": None}


def test_a_puzzle_opened_by_its_link_is_unrated_and_is_not_dealt_afterwards():
    friend, visitor = Visitor(), Visitor()
    solve(friend, 3)
    puzzle = deal(friend)
    assert answer(visitor, puzzle)["player"] == {"rating": 900, "provisional": True, "change": None}
    assert models.Puzzle.objects.get(id=puzzle["id"]).rating == puzzle["rating"]
    assert not queries.unseen(visitor.player.id).filter(id=puzzle["id"]).exists()
    assert visitor.api("GET", "/puzzles/nothing").status_code == 404
    assert visitor.get("/puzzles/nothing").status_code == 404


def test_the_stock_is_filled_ahead_of_a_player(club):
    visitor = Visitor()
    deal(visitor)
    player, job = visitor.player.id, models.Job.objects.get(kind="puzzles")
    for _ in range(5):
        generate(job)
    assert queries.short_bands(player, queries.aim_for(player, club.now)) == {}
    job.delete()
    deal(Visitor())
    assert not models.Job.objects.exists()


def test_a_player_who_outruns_the_stock_still_gets_a_hard_puzzle_that_is_new(club, monkeypatch):
    visitor = Visitor()
    solve(visitor, 3)
    hard = next(filter(None, (try_puzzle(1900, seed) for seed in range(99))))
    stocked = actions.keep(hard, club.now)
    monkeypatch.setattr(queries, "aim_for", lambda player, now: hard.estimate)
    first = deal(visitor)
    answer(visitor, first)
    second = deal(visitor)
    assert first["id"] == stocked.id != second["id"]
    assert second["rating"] == hard.estimate
    assert second["rows"] != first["rows"]
    assert answer(visitor, second)["steps"][-1]["grid"] == list(answer_to(second))


def test_signing_in_joins_two_records_as_one_players(club):
    owner, guest = account("Ada"), Visitor()
    own = solve(owner, 4)
    club.now += 60
    solve(guest, 6)
    in_hand = deal(guest)
    tried = set(models.PuzzleTry.objects.values_list("puzzle", flat=True))
    guest.sign_in("Ada")

    kept = models.PuzzleTry.objects.all()
    assert sorted(each.puzzle_id for each in kept) == sorted(tried)
    assert {each.player for each in kept} == {owner.player}
    results = list(queries.results_of(owner.player.id).reverse())
    assert [each.number for each in results] == list(range(1, len(results) + 1))
    assert [each.before for each in results[1:]] == [each.rating for each in results[:-1]]
    assert round(results[0].rating) == own["rating"] < results[-1].rating
    assert models.PuzzleTry.objects.filter(puzzle=in_hand["id"]).count() == 1

    owner.delete_identity()
    assert not models.PuzzleTry.objects.exists()


def test_staff_see_how_puzzles_are_used_and_players_do_not():
    visitor, staff = Visitor(), Visitor()
    solve(visitor, 4)
    visitor.ok("POST", f"/puzzles/{deal(visitor)['id']}/give-up")
    staff.force_login(User.objects.create_superuser("boss"))
    used = staff.get("/admin/puzzles/").context["usage"]
    assert (used.players, sum(used.days.values())) == (1, 5)
    assert used.kinds[:2] == [("Teaching", 3, 3, 0, 0), ("Rated", 2, 1, 0, 1)]
    assert visitor.get("/admin/puzzles/").status_code == 302
    staff.force_login(User.objects.create_user("clerk", is_staff=True))
    assert staff.get("/admin/puzzles/").status_code == 403


def test_puzzles_are_rate_limited(settings, monkeypatch):
    visitor = Visitor()
    deal(visitor)
    settings.RATE_LIMITS = True
    tight = limits.LIMITS["puzzles"]._replace(per_player="1 per hour")
    monkeypatch.setitem(limits.LIMITS, "puzzles", tight)
    assert [visitor.api("POST", "/puzzles/next").status_code for _ in "12"] == [200, 429]
