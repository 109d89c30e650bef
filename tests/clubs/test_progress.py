"""The progress table, as a page and as a file."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import models
from games.engine import puzzles
from games.puzzles.actions import keep
from games.puzzles.queries.progress import forms_of, record_of
from games.runtime.clock import as_datetime
from games.runtime.randomness import RNG
from tests.support.club_work import DAY, call, do_puzzle, hold_party, progress_file, set_task

pytestmark = pytest.mark.slow


def give_results(player, results, now):
    """Store a rated result for each (skill, solved), one a day, which each add 10 to a rating."""
    made = keep(puzzles.lesson(1, RNG), now)
    for number, (skill, solved) in enumerate(results, 1):
        made.id, made.digest, made.skill = f"{player.id[:8]}{number}", f"{player.id}{number}", skill
        made.save(force_insert=True)
        at = as_datetime(now) - timedelta(days=len(results) - number)
        player.puzzle_tries.create(
            puzzle=made,
            rated=True,
            dealt_at=at,
            decided_at=at,
            first_time=solved,
            number=number,
            before=890 + 10 * number,
            rating=900 + 10 * number,
        )


def test_the_step_missed_most_is_the_one_that_the_member_is_told_to_practise(group, club):
    zoe = group.join("Zoe")
    latest = [("comparing", False)] * 22 + [("counting", True)] * 18
    give_results(zoe, [("trying", False)] * 5 + latest, club.now)
    form = forms_of([zoe.id], as_datetime(club.now - 3.5 * DAY))[zoe.id]
    assert (form.rating, form.change, form.skills) == (1350, 40, record_of(zoe.id).skills)
    line = progress_file(group)["Zoe"]
    assert (line["misses_most"], line["needs_help"]) == ("comparing", "True")
    page = group.browser(group.leader).get(f"{group.page}/progress").text
    assert "Latest puzzles: 18 of 40 right first time" in page


def test_weeks_hold_the_clubs_own_tasks_and_parties_and_nothing_else(group, club):
    zoe, liam = group.join("=Zoe"), group.join("Liam")
    do_puzzle(group, zoe, set_task(group, kind="puzzles", count=1))
    hold_party(group, {zoe: 2, liam: 4})
    club.now += 7 * DAY
    group.join("Late")
    set_task(group, days=30, kind="puzzles")
    hold_party(group, {zoe: 3})
    elsewhere = call(group, club.guest(), "POST", "/parties")["id"]
    call(group, liam, "POST", f"/parties/{elsewhere}/commands", type="join")
    models.Entrant.objects.filter(party=elsewhere).update(points=50)
    columns = ["needs_help", "tasks_done", "tasks_missed", "tasks_set", "party_points"]
    columns += [f"week_2030-03-{d}_{c}" for d in (11, 18) for c in ("tasks_set", "party_points")]
    assert {name: [line[c] for c in columns] for name, line in progress_file(group).items()} == {
        "'=Zoe": ["False", "1", "0", "2", "21", "1", "11", "1", "10"],
        "Late": ["False", "0", "0", "1", "", "0", "", "1", ""],
        "Liam": ["True", "0", "1", "2", "9", "1", "9", "1", ""],
        "Ms Okafor": ["False", "0", "0", "0", "", "0", "", "0", ""],
    }


def test_only_leaders_see_progress(group, club):
    for path in (f"{group.page}/progress", f"{group.api}/progress.csv", f"{group.page}/tasks/new"):
        readers = (group.leader, group.join("Zoe"), club.guest(), None)
        assert [group.browser(each).get(path).status_code for each in readers] == [
            200,
            403,
            404,
            404,
        ]


def test_pages_make_no_more_queries_for_a_larger_club(group, club):
    leader = group.browser(group.leader)

    def grow(*names):
        players = [group.join(name) for name in names]
        task = set_task(group, kind="puzzles", count=1)
        hold_party(group, dict.fromkeys(players, 1))
        for player in players:
            do_puzzle(group, player, task)
            club.solve(club.daily(player), player, 1)
        with CaptureQueriesContext(connection) as queries:
            for page in ("", "/progress", "/tasks", f"/tasks/{task['id']}", "/parties"):
                assert leader.get(group.page + page).status_code == 200
        return len(queries)

    leader.get(group.page)
    assert grow("Ana") == grow("Ben", "Cy", "Dee")
