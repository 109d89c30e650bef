"""A real restore keeps what staff did since the backup: withdrawn rights, a timed ban, the log."""

import pytest

from tests.support import data_dirs
from tests.support.clients import eventually
from tests.support.server import Server

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60
BEFORE = """
import time
from games.access import players
from games.accounts.actions import users
now = time.time()
users.sign_up(players.create_guest(now, "Left"), "Left", User(is_staff=True), now)
User.objects.get().groups.set(Group.objects.filter(name="Moderators"))
for name in ("Cheat", "Poo Face"):
    players.create_guest(now, name)
"""
AFTER = """
import time
from games.access import players
from games.entry import actions as entry
from games.moderation.actions import acts
from games.staff.orders import Order, log_rights
now, teacher = time.time(), User.objects.get()
order, named = Order("boss", "Asked.", now), lambda name: Player.objects.get(name=name)
User.objects.update(is_staff=False)
teacher.groups.clear()
log_rights("boss", f"Account {teacher}: lost group Moderators, staff status.", teacher, now)
entry.put_out(named("Left"), order)
acts.ban(named("Cheat"), order, 24 * 60 * 60, "cheating")
acts.reset_name(named("Poo Face"), order)
acts.reset_name(players.create_guest(now, "Later"), order)
"""
BAN = "SELECT banned, banned_until FROM games_player WHERE name = 'Cheat'"
LOG = "SELECT at, staff, act, reason FROM games_staffaction ORDER BY id"


def test_staffs_acts_hold_and_a_timed_ban_then_ends_after_downtime(tmp_path):
    data_dirs.fill(tmp_path / "data", database=True)
    site, backup = Server(tmp_path, movable_clock=True), tmp_path / "backup.zip"
    site.manage("shell", "-c", BEFORE)
    site.run("backup", backup).check_returncode()
    site.manage("shell", "-c", AFTER)
    ban, log = site.sql(BAN), site.sql(LOG)
    told = site.sql("SELECT reset_to, player_id FROM games_pastname WHERE name = 'Poo Face'")

    done = site.run("restore", backup)
    assert done.returncode == 0, done.stderr
    assert "could not" not in done.stdout
    assert "bans, withdrawn staff rights, players who were put out" in done.stdout
    assert site.sql("SELECT is_staff FROM auth_user") == [(False,)]
    assert site.sql("SELECT * FROM auth_user_groups") == []
    assert site.sql(BAN) == ban
    assert site.sql("SELECT about FROM games_notice WHERE kind = 'ban'") == [("cheating",)]
    assert site.sql("SELECT id FROM games_player WHERE name = 'Poo Face'") == []
    assert told[0] in site.sql("SELECT name, id FROM games_player")
    assert site.sql(LOG)[:-1] == log
    details = str(site.sql("SELECT detail FROM games_staffaction"))
    assert "A backup was restored" in details
    assert "Later" not in details

    site.advance(DAY + 60)
    with site:
        eventually(lambda: site.sql(BAN) == [(0, None)], timeout=60)
    assert site.sql(LOG)[-1][1:3] == ("The site", "unban")
