"""The health card says what is wrong, and what to do."""

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from games import models
from games.accounts.queries import RESET_MAIL
from games.jobs import actions as jobs
from games.runtime import disk, problems
from tests.support.staff import text_of


@pytest.fixture(autouse=True)
def _fresh(settings, monkeypatch, tmp_path):
    monkeypatch.setattr(problems, "_found", {})
    settings.DATA_DIR, settings.BACKUPS_KEPT = tmp_path, 7
    (tmp_path / "secret_key").touch()
    (tmp_path / disk.LAST_BACKUP).write_text("/mnt/site.zip")


def problems_for(boss):
    lines = boss.get("/admin/").context["health"]
    return {line.subject: " ".join(line.problems) for line in lines if line.problems}


def test_a_sound_site_shows_its_facts_to_superusers_only(boss, settings, monkeypatch):
    monkeypatch.setattr(disk, "sqlite_file", lambda: settings.DATA_DIR / "games")
    assert problems_for(boss) == {}
    page = text_of(boss.get("/admin/"))
    for fact in (settings.VERSION, f"{settings.DATA_DIR}, with", "ago, to /mnt/site.zip"):
        assert fact in page
    reviewer, browser = User.objects.create_user("rita", is_staff=True), Client()
    reviewer.groups.add(Group.objects.get(name="Reviewers"))
    browser.force_login(reviewer)
    assert str(settings.DATA_DIR) not in text_of(browser.get("/admin/"))


def test_each_problem_comes_with_its_remedy(boss, club, settings, monkeypatch):
    settings.EMAIL_URL, settings.BACKUPS_KEPT = "smtp://mail.example.org", 0
    monkeypatch.setattr(disk, "is_short", lambda: True)
    (settings.DATA_DIR / "secret_key").unlink()
    problems.note(problems.PROXY, "Name <it> in MASTERMIND_TRUSTED_PROXIES.")
    for kind in (RESET_MAIL, "push", "review"):
        jobs.add(kind, "x", club.now)
    models.Job.objects.update(error="OSError: refused")
    found = problems_for(boss)
    for subject, words in [
        ("Address and proxy", "MASTERMIND_TRUSTED_PROXIES"),
        ("Data", "Free some space"),
        ("Data", "secret_key has gone"),
        ("Last backup", "mastermind backup"),
        ("Mail", "1 failing, the latest with “OSError: refused”. Check EMAIL_URL"),
        ("Push", "HTTPS requests"),
        ("Other work", "under Jobs"),
    ]:
        assert words in found[subject]
    assert "Name &lt;it&gt;" in boss.get("/admin/").text
