"""`mastermind backup` and `restore`, and the backups that nobody asks for, on SQLite."""

import asyncio
import json
import sqlite3
import stat
import zipfile
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from typer.testing import CliRunner

from games.runtime import clock, disk, problems
from mastermind_site import data_dir
from mastermind_site.backups import archive, automatic
from mastermind_site.backups.automatic import DAILY, DAY
from mastermind_site.cli import app
from tests.support import data_dirs
from tests.support.backups import assert_whole, back_up_during_play
from tests.support.server import ROOT, Server

FIRST_RELEASE = ROOT / "tests/release/format-1"


def sql(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def files_in(directory):
    files = (file for file in directory.rglob("*") if file.is_file() and file.suffix != ".lock")
    return {file: file.read_bytes() for file in files}


def mastermind(*arguments):
    done = CliRunner().invoke(
        app, [str(argument) for argument in arguments], catch_exceptions=False
    )
    return done.exit_code, done.output


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A site that is not running, with a backup."""
    data = tmp_path / "data"
    database = data / data_dir.DATABASE_FILE
    (data / "static").mkdir(parents=True)
    data_dirs.fill(data, database=True)
    (data / "secret_key").write_text("k" * 50)
    monkeypatch.setenv("MASTERMIND_DATA_DIR", str(data))
    assert mastermind("backup", tmp_path / "backup")[0] == 0
    return SimpleNamespace(data=data, database=database, backup=tmp_path / "backup")


@pytest.mark.slow
def test_a_new_machine_carries_on_with_the_games_the_browsers_and_the_push_key(server, tmp_path):
    name, file = f"Kept {server.port}", tmp_path / "Friday’s copy"
    with httpx.Client(trust_env=False, timeout=30) as browser:
        token = browser.get(f"{server.url}/account/sign-up").cookies["csrftoken"]
        form = dict.fromkeys(("password1", "password2"), "plum tart 47")
        form |= {"name": name, "csrfmiddlewaretoken": token}
        assert browser.post(f"{server.url}/account/sign-up", data=form).status_code == 302
        push_key = server.spectator().ok("GET", "/push-key")
        promised = back_up_during_play(
            [server], lambda: server.run("backup", file).check_returncode()
        )
        assert [*tmp_path.iterdir()] == [file]
        assert stat.S_IMODE(file.stat().st_mode) == 0o600

        restored = Server(tmp_path / "elsewhere")
        restored.run("restore", file).check_returncode()
        with restored:
            assert_whole(restored, promised)
            assert browser.get(f"{restored.url}/api/v1/me").json()["player"]["name"] == name
            assert restored.spectator().ok("GET", "/push-key") == push_key
            refused = restored.run("restore", file)
            assert (refused.returncode, "a server is using" in refused.stderr) == (1, True)
            assert not list(restored.directory.glob("data/replaced-*"))


@pytest.mark.parametrize("what", ["no directory", "no tables"])
def test_where_there_is_no_site_nothing_is_backed_up_or_made(tmp_path, monkeypatch, what):
    monkeypatch.setenv("MASTERMIND_DATA_DIR", str(tmp_path / "data"))
    if what == "no tables":
        data_dir.prepare("MASTERMIND_DATA_DIR")
    before = set(tmp_path.rglob("*"))
    code, said = mastermind("backup", tmp_path / "backup.zip")
    assert (code, f"no site in {tmp_path}/data" in said) == (1, True)
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("data/mastermind.sqlite3", "is not a backup"),
        ("data", "is a directory"),
        ("nowhere/backup.zip", "there is no directory"),
    ],
)
def test_a_backup_replaces_only_a_backup(site, tmp_path, target, cause):
    assert mastermind("backup", site.backup)[0] == 0
    before = files_in(tmp_path)
    code, said = mastermind("backup", tmp_path / target)
    assert (code, cause in said, files_in(tmp_path)) == (1, True, before)


def rewrite(site, name, change):
    with zipfile.ZipFile(site.backup) as old:
        members = {member: old.read(member) for member in old.namelist()}
    with zipfile.ZipFile(site.backup, "w") as new:
        for member, content in (members | {name: change(members[name])}).items():
            new.writestr(member, content)


def described(**changes):
    return lambda site: rewrite(
        site, archive.MANIFEST, lambda m: json.dumps(json.loads(m) | changes)
    )


def zeroed(content):
    middle = len(content) // 2
    return content[:middle] + bytes(20) + content[middle + 20 :]


def from_the_future(site):
    sql(
        site.database, "INSERT INTO django_migrations VALUES (999, 'games', '0999_x', '2040-01-01')"
    )
    mastermind("backup", site.backup)


SPOILT = {
    "missing": (lambda site: site.backup.unlink(), "there is no file"),
    "a folder": (lambda site: site.backup.unlink() or site.backup.mkdir(), "is a directory"),
    "empty": (lambda site: site.backup.write_bytes(b""), "damaged"),
    "cut short": (lambda site: site.backup.write_bytes(site.backup.read_bytes()[:-90]), "damaged"),
    "bad sector": (
        lambda site: site.backup.write_bytes(zeroed(site.backup.read_bytes())),
        "damaged",
    ),
    "bad pages": (lambda site: rewrite(site, archive.DATABASE, lambda db: db[:9000]), "damaged"),
    "newer version": (described(version="99.0"), "newer release"),
    "newer format": (described(format=2), "newer release"),
    "newer migration": (from_the_future, "newer release"),
    "other database": (described(engine="PostgreSQL"), "DATABASE_URL"),
}


@pytest.mark.parametrize("how", SPOILT)
def test_a_refused_restore_names_its_cause_and_changes_nothing(site, how):
    spoil, cause = SPOILT[how]
    spoil(site)
    before = files_in(site.data)
    code, said = mastermind("restore", site.backup)
    assert (code, cause in said, files_in(site.data)) == (1, True, before), said


def test_nothing_is_restored_under_an_open_database_or_another_key(site, monkeypatch):
    with closing(sqlite3.connect(site.database)) as older_server:
        older_server.execute("SELECT * FROM games_game")
        assert "a server is using" in mastermind("restore", site.backup)[1]
    monkeypatch.setenv("SECRET_KEY", "another")
    assert "SECRET_KEY" in mastermind("restore", site.backup)[1]
    assert not list(site.data.glob("replaced-*"))


def first_release(directory):
    directory.mkdir(exist_ok=True)
    sql(directory / data_dir.DATABASE_FILE, FIRST_RELEASE.with_suffix(".sql").read_text("utf-8"))
    key = json.loads(FIRST_RELEASE.with_suffix(".json").read_text("utf-8"))["secret_key"]
    (directory / "secret_key").write_text(key)
    return directory / data_dir.DATABASE_FILE


@pytest.mark.slow
def test_the_first_releases_backup_is_migrated_and_what_it_replaces_is_kept(site, tmp_path):
    site.data.joinpath(data_dir.DATABASE_FILE).write_text("The disk has ruined this.")
    code, said = mastermind("restore", first_release(tmp_path / "old"))
    assert code == 0, said
    sql(site.database, "SELECT voided FROM games_game")
    assert data_dir.secret_key(site.data) == data_dir.secret_key(tmp_path / "old")
    (aside,) = site.data.glob("replaced-*")
    assert str(aside) in said
    assert sorted(files_in(aside).values()) == [b"The disk has ruined this.", b"k" * 50]


@pytest.mark.slow
def test_a_restore_is_undone_by_restoring_the_folder_that_it_set_aside(site):
    change(site, 1)
    mastermind("restore", site.backup)
    code, said = mastermind("restore", *site.data.glob("replaced-*"))
    assert code == 0, said
    with pytest.raises(sqlite3.IntegrityError):
        change(site, 1)


@pytest.mark.slow
def test_a_migration_is_preceded_by_a_backup(tmp_path):
    first_release(tmp_path / "data")
    server = Server(tmp_path)
    server.manage("migrate")
    (before,) = automatic.kept(tmp_path / "data", automatic.BEFORE_UPGRADE)
    assert archive.manifest_of(before).contents.migrations == ["0001_initial"]


def change(site, number):
    sql(site.database, f"INSERT INTO auth_group (name) VALUES ('{number}')")


def make_daily(site):
    automatic.make(DAILY, site.data / data_dir.DATABASE_FILE, site.data, "key", keep=2)
    return automatic.kept(site.data, DAILY)


def test_only_changes_are_backed_up_and_only_so_many_are_kept(site):
    (first,) = make_daily(site)
    sql(site.database, "INSERT INTO games_heartbeat VALUES (1, '2030-01-01', '2030-01-01', 0)")
    assert make_daily(site) == [first]
    change(site, 1)
    _, second = make_daily(site)
    change(site, 2)
    assert make_daily(site)[:-1] == [second]


@pytest.mark.parametrize("when", ["before", "during"])
def test_a_full_disk_loses_no_earlier_backup(site, monkeypatch, when):
    def fill_up(path, *_):
        path.write_text("Half a backup")
        raise OSError(28, "No space left on device")

    for number in (1, 2):
        change(site, number)
        make_daily(site)
    change(site, 3)
    before = files_in(site.data)
    if when == "before":
        monkeypatch.setattr(disk, "RESERVE", 2**60)
    else:
        monkeypatch.setattr(archive, "write", fill_up)
    with pytest.raises(archive.Refused, match=r"MB free|No space"):
        make_daily(site)
    assert files_in(site.data) == before


@pytest.mark.slow
def test_a_server_backs_up_once_a_day_and_reports_a_failure(site, monkeypatch):
    daily = automatic.Daily(site.data / data_dir.DATABASE_FILE, site.data, "key", keep=7)
    start = clock.now()

    def backups_after(seconds):
        change(site, seconds)
        monkeypatch.setattr(clock, "now", lambda: start + seconds)
        asyncio.run(daily.make_if_due())
        return len(automatic.kept(site.data, DAILY))

    monkeypatch.setattr(problems, "_found", {})
    (site.data / disk.BACKUPS).write_text("In the way")
    assert [backups_after(seconds) for seconds in (0, 600)] == [0, 0]
    assert "backups: File exists" in problems.about(problems.BACKUP)[0]
    (site.data / disk.BACKUPS).unlink()
    assert [backups_after(seconds) for seconds in (5000, 10_000)] == [1, 1]
    assert problems.about(problems.BACKUP) == []
    assert backups_after(5000 + DAY) == 2
