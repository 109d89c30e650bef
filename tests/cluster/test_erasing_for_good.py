"""On either database, a purge survives `kill -9`, and a restore undoes no erasure or ban."""

import signal
from datetime import date, timedelta

import pytest

from tests.cluster.services import ServerOnPostgreSQL
from tests.support import data_dirs
from tests.support.server import Server

pytestmark = pytest.mark.slow

# The process kills itself in its second batch, when some tables have lost their rows and some not.
KILLED = """
import os, signal
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from games.keeping.actions import purging

purging.FOUND_AT_A_TIME, batches = 8, []
def kill(execute, sql, *rest):
    if sql.startswith('DELETE FROM "games_guess"'):
        batches.append(sql)
        if len(batches) == 2:
            os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, *rest)

with connection.execute_wrapper(kill):
    call_command("purge", "--noinput", before=str(timezone.now().date()))
"""
SIZES = "SELECT id, " + ", ".join(
    f"(SELECT count(*) FROM games_{part} WHERE game_id = games_game.id)"
    for part in ("seat", "round", "board", "guess")
)
IMPORTS = """
import time
from games import engine
from games.access import players
from games.accounts.actions import tokens, users
from games.moderation.actions import acts, cases, erasing
from games.play.actions import commands
from games.staff.orders import Order
now = time.time()
"""
BEFORE = """
zq, rival, banned, pardoned, holder = (
    players.create_guest(now, name) for name in ("Zq", "Rival", "Banned", "Pardoned", "Holder")
)
users.sign_up(zq, "Zq Account", User(email="zq@example.org", is_staff=True), now)
game = commands.create_game(zq.person, engine.choose_options("duel"), now)
commands.perform(commands.Move(game.id, rival.person, engine.Join()), now)
cases.report(game.id, rival.id, zq.id, "name", "", now)
for player, label in [(pardoned, "ended"), (holder, "revoked"), (holder, "kept")]:
    tokens.issue_token(player, now, label)
"""
AFTER = """
named, order = {each.name: each for each in Player.objects.all()}, Order("boss", "Asked.", now)
User.objects.update(is_staff=False)
erasing.erase(named["Zq Account"], order)
acts.ban(named["Banned"], order)
acts.ban(named["Pardoned"], order)
acts.unban(named["Pardoned"], order)
tokens.revoke_token(named["Holder"], Token.objects.get(label="revoked").id, now)
players.create_guest(now, "Later")
"""


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def stopped(request, tmp_path, postgresql):
    """A migrated site whose server is not running."""
    if request.param == "SQLite":
        data_dirs.fill(tmp_path / "data", database=True)
        return Server(tmp_path)
    site = ServerOnPostgreSQL(tmp_path, postgresql.new_database(), PATH=str(postgresql.bin))
    site.manage("migrate")
    return site


def test_a_killed_purge_leaves_whole_games_and_the_next_run_finishes(stopped):
    stopped.manage("fill_demo", "30", "--seed", "1")
    stopped.sql("DELETE FROM games_report")
    whole = set(stopped.sql(f"{SIZES} FROM games_game"))
    ratings = stopped.sql("SELECT * FROM games_rating ORDER BY id")

    killed = stopped.run("manage", "shell", "-c", KILLED)
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    left = set(stopped.sql(f"{SIZES} FROM games_game"))
    assert left < whole
    assert len(left) == 22
    ((logged,),) = stopped.sql("SELECT detail FROM games_staffaction WHERE act = 'purge'")
    assert logged.startswith("Deleted 8 games")

    ((latest,),) = stopped.sql("SELECT max(ended_at) FROM games_game")
    before = date.fromisoformat(str(latest)[:10]) + timedelta(1)
    assert "Deleted 22 games" in stopped.manage("purge", f"--before={before}", "--noinput")
    assert stopped.sql("SELECT * FROM games_rating ORDER BY id") == ratings


def test_a_restore_undoes_no_erasure_ban_or_revocation(stopped, tmp_path):
    backup = tmp_path / "backup.zip"
    stopped.manage("shell", "-c", IMPORTS + BEFORE)
    assert stopped.run("backup", backup).returncode == 0
    stopped.manage("shell", "-c", IMPORTS + AFTER)

    done = stopped.run("restore", backup)
    assert done.returncode == 0, done.stderr
    assert "could not" not in done.stdout
    people = dict(stopped.sql("SELECT name, banned FROM games_player WHERE bot = ''"))
    assert people == {"Former player": 0, "Rival": 0, "Banned": 1, "Pardoned": 0, "Holder": 0}
    assert stopped.sql("SELECT label FROM games_token") == [("kept",)]
    assert stopped.sql("SELECT status, name FROM games_report") == [("dismissed", "")]
    assert stopped.sql("SELECT email FROM auth_user UNION SELECT name FROM games_pastname") == []
    # The next restore needs these, to do the same.
    assert len(stopped.sql("SELECT * FROM games_tombstone")) == 3
    assert not list((tmp_path / "data").glob("carried-*"))
