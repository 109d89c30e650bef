"""Somebody whom staff put out stays out, by every way in, until staff say otherwise."""

import json

import pytest
from django.test import Client

from games import models, store
from games.access import insiders
from games.accounts.actions.device_links import issue_link
from games.accounts.actions.tokens import issue_token
from games.engine.refusals import Forbidden
from games.entry.feature import feature
from tests.entry.conftest import is_in
from tests.support.staff import act


def test_their_browser_token_and_device_link_stop_working(school, club, admin_client):
    pupil, rival = school.pupil(), school.pupil()
    game = club.table("race", pupil, rival)
    browser, code = club.browser(pupil), issue_link(pupil, club.now)
    program = Client(headers={"Authorization": f"Bearer {issue_token(pupil, club.now)}"})
    act(admin_client, pupil, "put-out")
    other_device = Client()
    other_device.post("/account/device/use", {"link": code, "confirmed": "true"})
    assert [is_in(each) for each in (browser, program, other_device)] == [False] * 3
    assert store.load_one(game.id).end_reason in ("resigned", "left")
    with pytest.raises(Forbidden):
        insiders.let_in(pupil)
    act(admin_client, pupil, "let-in")
    assert (is_in(browser), is_in(program)) == (True, False)


def test_an_account_is_told_so_on_the_sign_in_page(school, club, admin_client):
    browser = club.browser(teacher := school.teacher())
    act(admin_client, teacher, "put-out")
    assert "Staff have put you out" in browser.get("/", follow=True).text


def test_only_a_link_made_afterwards_lets_them_back_in(school, club, admin_client):
    earlier, browser = school.link(uses=30), club.browser(pupil := school.pupil())
    club.now += 1
    act(admin_client, pupil, "put-out")
    assert "Staff have put you out" in browser.post(earlier).text
    club.now += 1
    browser.post(school.link())
    assert browser.get("/api/v1/me").json()["player"]["id"] == pupil.id


def test_a_restore_carries_forward_what_staff_closed(school, club, admin_client):
    pupil, teacher = school.pupil(), school.teacher(brings=True)
    spent, revoked = school.link(), school.link()
    Client().post(spent)
    act(admin_client, models.EntryLink.objects.latest("id"), "revoke")
    act(admin_client, pupil, "put-out")
    act(admin_client, teacher, "stop-bringing")
    read = json.dumps([each.read() for each in feature.carried.values()])

    models.Player.objects.update(admission="let_in", put_out_at=None, brings_people_in=True)
    models.EntryLink.objects.update(used=0, revoked=False)
    for each, value in zip(feature.carried.values(), json.loads(read), strict=True):
        each.apply(value, club.now)
    teacher.refresh_from_db()
    assert not is_in(club.browser(pupil))
    assert not teacher.brings_people_in
    assert Client().post(spent).status_code == Client().post(revoked).status_code == 403
