"""Staff see failing work and damaged games, and neither breaks a page."""

import json

import pytest
from django.db import connection
from django.db.models import F

from games import engine, models, store
from games.accounts.queries import RESET_MAIL
from games.features import JobKind, job_kinds
from games.jobs import actions as jobs
from games.moderation.actions import cases
from games.play import downloads as exports
from games.store import damage
from tests.support.jobs import run_due
from tests.support.staff import GAMES, act, act_url, confirmation, listed, log, text_of, url_of
from tests.support.visitors import body_of

JOBS = "/admin/games/job/"
DAMAGE = [
    "DELETE FROM games_seat WHERE game_id = %s AND number = 0",
    "DELETE FROM games_round WHERE game_id = %s",
    "DELETE FROM games_board WHERE game_id = %s",
    "UPDATE games_game SET pegs = 9 WHERE id = %s",
    "UPDATE games_game SET mode = 'chess' WHERE id = %s",
]
# PostgreSQL would refuse these.
if connection.vendor == "sqlite":
    DAMAGE += [
        "UPDATE games_game SET created_at = 'soon' WHERE id = %s",
        "UPDATE games_game SET created_at = '2030-03-13 25:61:00' WHERE id = %s",
        "UPDATE games_seat SET joined_at = '2030-03-13 25:61:00' WHERE game_id = %s",
    ]


def test_failing_work_is_shown_without_what_is_private_and_can_be_tried_again(
    club, boss, monkeypatch
):
    def fail(job):
        raise OSError(f"554 for <{job.subject}>, at 'ROYG'")

    monkeypatch.setitem(job_kinds(), "review", JobKind(fail))
    for address in ("ada@example.org", "bo@example.org"):
        jobs.add("review", address, club.now, data={"link": "private"})
    overview = text_of(boss.get("/admin/"))
    assert ("2 jobs to do" in overview, "failing" in overview) == (True, False)
    for _ in range(jobs.MOST_ATTEMPTS):
        run_due(club.now)
        club.now += jobs.LONGEST_DELAY
    job = models.Job.objects.first()
    assert "2 failing jobs" in text_of(boss.get("/admin/"))
    assert len(listed(boss, JOBS, state="given-up")) == 2
    for url in (JOBS, url_of(job)):
        page = boss.get(url)
        assert "OSError: 554 for" in page.text
        assert not [secret for secret in ("example.org", "ROYG", "private") if secret in page.text]

    monkeypatch.setitem(job_kinds(), "review", JobKind(lambda job: None))
    form = confirmation(boss, job, "retry")
    for _ in range(2):
        assert boss.post(act_url(job, "retry"), form).url == JOBS
        run_due(club.now)
        assert listed(boss, JOBS) == []
    assert [entry[1] for entry in log()] == ["retry"]


def test_the_overview_says_when_mail_is_failing(club, boss):
    jobs.add(RESET_MAIL, "digest", club.now)
    assert "Mail is failing" not in text_of(boss.get("/admin/"))
    jobs.back_off(models.Job.objects.get(), "TimeoutError: timed out", club.now)
    assert "Mail is failing" in text_of(boss.get("/admin/"))


@pytest.mark.parametrize("statement", DAMAGE)
@pytest.mark.slow
def test_a_damaged_game_is_named_and_breaks_no_page_or_export(club, boss, monkeypatch, statement):
    monkeypatch.setattr(exports, "GAMES_AT_A_TIME", 1)
    monkeypatch.setattr(damage, "known", set())
    ada, bo = club.guest(), club.guest()
    older, game = club.race({ada: 1, bo: 1}), club.table("duel", ada, bo)
    club.send(game, ada, engine.SetCode(1, "GPOB"))
    club.guess(game, bo, "RRRR")
    newer = club.race({ada: 1, bo: 1})
    report = cases.report(game.id, ada.id, bo.id, "name", "", club.now)
    with connection.cursor() as cursor:
        cursor.execute(statement, [game.id])
    models.Game.objects.update(version=F("version") + 1)

    for what in ("games", "guesses"):
        lines = body_of(boss.get(f"{GAMES}export/{what}.jsonl")).splitlines()
        assert {json.loads(line)["game"] for line in lines} == {older.id, newer.id}
    assert "1 damaged game" in text_of(boss.get("/admin/"))
    assert listed(boss, GAMES, damaged="yes") == [game.id]
    for url in (GAMES, url_of(game), url_of(bo), url_of(report)):
        assert "Damaged" in text_of(boss.get(url)), url
    assert "record is damaged" in text_of(act(boss, game, "abort"))
    assert act(boss, report, "dismiss").status_code == act(boss, bo, "ban").status_code == 302
    assert "Games left" not in models.StaffAction.objects.get(act="ban").detail
    for entry in models.StaffAction.objects.all():
        assert boss.get(url_of(entry)).status_code == 200
    for name in ("player", "report", "staffaction"):
        assert boss.get(f"/admin/games/{name}/").status_code == 200

    # As the manual says.
    models.Game.objects.filter(id=game.id).only("id").delete()
    assert "damaged" not in text_of(boss.get("/admin/"))
    assert not store.versions([game.id])
