"""A club's tasks: setting them, doing them, and what becomes of them when members change."""

import pytest

from games import engine, features, models
from games.accounts.actions import erasing, merging
from games.clubs.actions.leaving import remove_member
from games.clubs.downloads.progress import task_records
from games.inbox import queries as inbox
from tests.support.club_work import DAY, call, do_puzzle, errands, set_task, start_code

pytestmark = pytest.mark.slow


def work_on(group, task):
    lines = call(group, group.leader, "GET", f"/tasks/{task['id']}")["work"]
    return {each["player"]: (each["solved"], each["guesses"], each["done"]) for each in lines}


def test_puzzles_wait_in_the_inbox_until_enough_are_solved(group):
    zoe, liam = group.join("Zoe"), group.join("Liam")
    before = inbox.fingerprints([zoe.id])
    task = set_task(group, kind="puzzles", count=2)
    assert inbox.fingerprints([zoe.id]) != before
    assert (inbox.count(zoe.id), errands(group, group.leader)) == (1, [])
    do_puzzle(group, zoe, task, "give-up")
    solved = do_puzzle(group, zoe, task)
    answer = models.Puzzle.objects.get(id=solved["id"]).answer
    call(group, zoe, "POST", f"/puzzles/{solved['id']}/answer", code=answer)
    assert errands(group, zoe) == [
        {
            "id": task["id"],
            "title": "Solve 2 puzzles",
            "detail": "Class 5 · Due on Saturday, 16 March · 1 of 2 solved",
            "action": "Continue",
            "link": f"/tasks/{task['id']}",
        }
    ]
    do_puzzle(group, zoe, task)
    assert errands(group, zoe) == []
    assert "Your task is done!" in group.browser(zoe).get(f"/tasks/{task['id']}", follow=True).text
    assert work_on(group, task) == {zoe.id: (2, None, True), liam.id: (0, None, False)}
    assert call(group, zoe, "GET", f"/tasks/{task['id']}")["work"] is None
    assert [(each["solved"], each["count"]) for each in task_records(zoe, 0)] == [(2, 2)]


def test_a_puzzle_at_a_level_is_no_lesson_and_stays_until_it_is_solved(group):
    zoe, task = group.join("Zoe"), set_task(group, kind="puzzles", level="medium")
    assert call(group, zoe, "POST", "/puzzles/next")["lesson"] == 1
    path = f"/tasks/{task['id']}/puzzle"
    puzzle = call(group, zoe, "POST", path)["puzzle"]
    assert (puzzle["lesson"], puzzle["rated"]) == (None, True)
    call(group, zoe, "POST", f"/puzzles/{puzzle['id']}/answer", code=puzzle["rows"][0]["code"])
    assert call(group, zoe, "POST", path)["puzzle"]["id"] == puzzle["id"]


def test_nothing_counts_once_the_due_date_has_ended_everywhere(group, club):
    zoe, task = group.join("Zoe"), set_task(group, days=0, kind="puzzles", count=1)
    club.now += DAY - 1
    puzzle = call(group, zoe, "POST", f"/tasks/{task['id']}/puzzle")["puzzle"]["id"]
    club.now += 1
    answer = models.Puzzle.objects.get(id=puzzle).answer
    call(group, zoe, "POST", f"/puzzles/{puzzle}/answer", code=answer)
    call(group, zoe, "POST", f"/tasks/{task['id']}/puzzle", 409)
    group.join("Late")
    assert (errands(group, zoe), work_on(group, task)) == ([], {zoe.id: (0, None, False)})


def test_a_code_is_for_members_only_and_a_purge_waits_for_its_end(group, club):
    zoe, liam, outsider = group.join("Zoe"), group.join("Liam"), club.guest()
    task = set_task(group, kind="code", code="GPOB")
    assert group.browser(zoe).get(f"/tasks/{task['id']}").url == f"/c/{task['challenge']}"
    game = club.solve(start_code(group, zoe, task), zoe, 3)
    club.send(start_code(group, liam, task), liam, engine.Resign())
    assert work_on(group, task) == {zoe.id: (1, 3, True), liam.id: (0, None, True)}
    assert inbox.count(group.leader.id) == 0
    paths = (f"/tasks/{task['id']}", f"/c/{task['challenge']}", f"/g/{game.id}")
    for path in (*paths, f"/api/v1/tasks/{task['id']}", f"{group.page}/tasks/{task['id']}"):
        assert group.browser(outsider).get(path).status_code == 404

    def is_spared():
        rules = [each for feature in features.installed() for each in feature.spared_games]
        return any(models.Game.objects.filter(each.which(club.now), id=game.id) for each in rules)

    assert is_spared()
    club.now += 3 * DAY
    assert not is_spared()
    models.Game.objects.filter(id=game.id).delete()
    assert work_on(group, task)[zoe.id] == (1, 3, True)


def test_only_a_leader_sets_and_deletes_a_task_and_bad_ones_are_refused(group):
    zoe, tasks = group.join("Zoe"), f"/clubs/{group.id}/tasks"
    good = {"kind": "puzzles", "due": "2030-03-20"}
    call(group, zoe, "POST", tasks, 403, **good)
    for bad in (
        {"due": "2030-03-12"},
        {"due": "9999-12-31"},
        {"count": 0},
        {"code": "GPOB"},
        {"kind": "code", "code": "GP"},
    ):
        call(group, group.leader, "POST", tasks, 400, **good | bad)
    task = call(group, group.leader, "POST", tasks, **good)
    call(group, zoe, "DELETE", f"/tasks/{task['id']}", 403)
    assert group.browser(zoe).post(f"{group.page}/tasks/{task['id']}").status_code == 200
    assert len(call(group, zoe, "GET", tasks)["tasks"]) == 1
    call(group, group.leader, "DELETE", f"/tasks/{task['id']}", 204)
    assert (errands(group, zoe), call(group, zoe, "GET", tasks)) == ([], {"tasks": []})


def test_the_table_follows_a_merge_a_leaver_and_an_erasure(group, club):
    guest, account = group.join("Zoe"), group.join(club.account("Zoe K"))
    leaver, erased = group.join("Liam"), group.join("Mia")
    task = set_task(group, kind="puzzles", count=3)
    for player in (guest, guest, account, leaver, erased):
        do_puzzle(group, player, task)
    merging.merge(guest.id, account.id, club.now)
    remove_member(group.member(leaver), club.now)
    erasing.erase(erased, club.now)
    assert work_on(group, task) == {account.id: (2, None, False)}
    assert errands(group, leaver) == []
    assert not erased.task_work.exists()
