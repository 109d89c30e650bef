"""What goes by itself: old games if the operator asks, and useless rows and copies always."""

import os

import pytest

from games import models
from games.accounts.actions import device_links
from games.jobs import actions as jobs
from games.keeping.actions import expiring
from games.runtime.clock import as_datetime
from mastermind_site import environment
from mastermind_site.backups import ageing
from tests.support import data_dirs
from tests.support.clients import eventually
from tests.support.server import Server

DAY = 24 * 60 * 60


def test_expired_links_and_jobs_that_were_given_up_long_ago_go(club):
    for name, age in {"old": 31 * DAY, "recent": 0}.items():
        device_links.issue_link(club.guest(name), club.now - age)
        jobs.add("review", name, club.now - age)
        at = as_datetime(club.now - age)
        models.EntryLink.objects.create(digest=name, created_at=at, expires_at=at, uses=1)
    models.DeviceLink.objects.create(player=club.guest(), expires_at="2020-01-01T00:00Z")
    models.Job.objects.update(run_at=None)
    jobs.add("reminder", "waiting", club.now - 31 * DAY)
    expiring.delete_expired(club.now)
    assert models.DeviceLink.objects.get().player.name == "recent"
    assert models.EntryLink.objects.get().digest == "recent"
    assert set(models.Job.objects.values_list("subject", flat=True)) == {"recent", "waiting"}


def test_old_copies_go_except_the_newest_backup_and_the_operators_own(tmp_path):
    stay = {"backups/daily-2.zip": 40, "backups/mine.zip": 90, "replaced-2030-01-02-b/db": 29}
    go = {"backups/daily-1.zip": 50, "backups/before-upgrade-1.zip": 45}
    for name, days in (stay | go | {"replaced-2030-01-01-a/db": 31}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
        for path in (tmp_path / name, (tmp_path / name).parent):
            os.utime(path, ((100 - days) * DAY,) * 2)
    ageing.remove_old(tmp_path, 100 * DAY)
    assert set(tmp_path.glob("*/*")) == {tmp_path / name for name in stay}


@pytest.mark.parametrize("days", ["0", "-1", "1.5", "30d", "99999999"])
def test_a_wrong_number_of_days_stops_the_server(monkeypatch, days):
    monkeypatch.setenv("MASTERMIND_KEEP_DAYS", days)
    with pytest.raises(SystemExit, match=f"KEEP_DAYS must be a whole number of days.*'{days}'"):
        environment.days("MASTERMIND_KEEP_DAYS")


@pytest.mark.slow
def test_a_server_purges_what_is_older_than_it_keeps(tmp_path):
    server = Server(tmp_path, env={"MASTERMIND_KEEP_DAYS": "60"})
    data_dirs.fill(tmp_path / "data", database=True)
    server.manage("fill_demo", "12", "--seed", "1")
    server.sql("DELETE FROM games_report")
    aged = "SELECT id FROM games_game WHERE ended_at {} date('now', '-{} days') ORDER BY id"
    old, recent = server.sql(aged.format("<", 60)), server.sql(aged.format(">", 59))
    assert old
    assert recent

    def left():
        return set(server.sql("SELECT id FROM games_game"))

    with server:
        eventually(lambda: left().isdisjoint(old), timeout=60)
    assert left().issuperset(recent)
    assert server.sql("SELECT staff FROM games_staffaction") == [("MASTERMIND_KEEP_DAYS",)]
    assert "Games are deleted 60 days after they end" in server.log.read_text()
