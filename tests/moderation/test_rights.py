"""Handing out staff rights, and what they do not allow."""

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command

from games import models
from games.accounts.actions import merging
from games.moderation.actions import cases
from tests.support.staff import act, act_url, log, text_of, url_of

ACCOUNTS = "/admin/auth/user/"


def details():
    return list(models.StaffAction.objects.order_by("id").values_list("staff", "act", "detail"))


def moderator(club, name="Mo"):
    player = club.account(name)
    player.user.is_staff = True
    player.user.save()
    player.user.groups.add(Group.objects.get(name="Moderators"))
    return player


def test_an_accounts_page_is_headed_by_its_name(club, boss):
    assert "<h1>Mo</h1>" in boss.get(f"{ACCOUNTS}{club.account('Mo').user_id}/change/").text
    assert "<h1>New account</h1>" in boss.get(f"{ACCOUNTS}add/").text


def test_only_a_superuser_judges_their_own_case(club):
    mo, bo, cy = moderator(club), club.account("Bo"), club.guest()
    lost, playing = club.race({mo: 2, bo: 1}, rated=True), club.table("duel", mo, bo)
    against = cases.report(playing.id, bo.id, mo.id, "stalling", "", club.now)
    made = cases.report(club.race({mo: 1, cy: 1}).id, mo.id, cy.id, "name", "", club.now)
    flag = mo.flags.create(
        kind="luck", evidence={"odds": 1e6, "boards": []}, created_at=mo.created_at
    )
    models.Player.objects.filter(id=mo.id).update(banned=True)
    acts = [
        (lost, "void"),
        (against, "dismiss"),
        (flag, "dismiss"),
        (mo, "unban"),
        (mo, "reset-name"),
        (playing, "abort"),
        (made, "uphold"),
        (bo, "ban"),
        (cy, "ban"),
    ]
    browser = club.browser(mo)
    for subject, name in acts:
        page = browser.get(url_of(subject))
        assert act_url(subject, name) not in page.text
        assert "You have a part in this" in text_of(page)
        assert "You have a part in this" in text_of(act(browser, subject, name))
    assert log() == []
    assert act(browser, club.guest(), "ban").status_code == 302

    User.objects.filter(pk=mo.user_id).update(is_superuser=True)
    assert [act(browser, subject, name).status_code for subject, name in acts] == [302] * len(acts)


def test_a_guest_that_became_the_moderator_is_their_own_case_too(club):
    mo, guest, bo = moderator(club), club.guest(), club.guest()
    game = club.race({mo: 1, guest: 1, bo: 1})
    # The account has its like already, so the second report stays with the guest's row.
    *_, report = (cases.report(game.id, bo.id, p.id, "name", "", club.now) for p in (mo, guest))
    playing = club.table("duel", guest, bo)
    merging.merge(guest.id, mo.id, club.now)
    assert guest.reports.get() == report
    for subject, name in [(report, "dismiss"), (playing, "abort")]:
        assert "You have a part in this" in text_of(act(club.browser(mo), subject, name))


def test_changes_of_an_accounts_rights_are_logged_once(club, boss):
    ada = club.account("Ada")
    page, username = f"{ACCOUNTS}{ada.user_id}/change/", ada.user.username
    rights = {"is_staff": "on", "groups": Group.objects.get(name="Moderators").pk}
    for form in (rights, rights, {"is_staff": "on", "is_superuser": "on"}):
        assert boss.post(page, form).status_code == 302
    assert details() == [
        ("boss", "rights", f"Account {username}: gained group Moderators, staff status."),
        ("boss", "rights", f"Account {username}: gained superuser status; lost group Moderators."),
    ]
    assert "gained superuser status" in text_of(boss.get(url_of(ada)))


def test_changes_of_a_groups_rights_are_logged(boss):
    moderate = Permission.objects.get(codename="moderate").pk
    boss.post("/admin/auth/group/add/", {"name": "Helpers", "permissions": moderate})
    page = f"/admin/auth/group/{Group.objects.get(name='Helpers').pk}/"
    boss.post(f"{page}change/", {"name": "Idlers"})
    boss.post(f"{page}delete/", {"post": "yes"})
    assert [detail for *_, detail in details()] == [
        "Group Helpers: added; gained moderate.",
        "Group Idlers: renamed from Helpers; lost moderate.",
        "Group Idlers: deleted.",
    ]


def test_a_superuser_made_on_the_server_is_logged(boss):
    call_command("createsuperuser", interactive=False, username="chief", email="c@example.org")
    assert details() == [
        ("(command line)", "rights", "Account chief: added, with superuser status.")
    ]


@pytest.mark.parametrize("kept", ["is_staff", "is_superuser"])
def test_the_only_superuser_cannot_step_down(boss, kept):
    page = f"{ACCOUNTS}{User.objects.get().pk}/change/"
    assert "the only superuser" in text_of(boss.post(page, {kept: "on"}))
    assert User.objects.filter(is_staff=True, is_superuser=True).exists()
    User.objects.create_superuser("heir")
    assert boss.post(page, {kept: "on"}).status_code == 302


def test_a_new_account_cannot_have_a_name_that_is_taken(club, boss):
    club.account("Ada")

    def add(username):
        password = {"password1": "a long new one", "password2": "a long new one"}
        return boss.post(f"{ACCOUNTS}add/", {"username": username, **password})

    for taken in ("ADA", "Boss", "player+x"):
        assert "An account has that name" in text_of(add(taken))
    assert add("clerk").status_code == 302
    assert details() == [("boss", "rights", "Account clerk: added.")]


def test_the_list_of_accounts_calls_them_accounts(boss):
    page = boss.get(ACCOUNTS).text
    assert f'href="{ACCOUNTS}add/" class="addlink">Add account<' in page
    assert "Add user" not in page
