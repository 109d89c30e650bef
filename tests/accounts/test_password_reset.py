"""Resetting a password, through a real SMTP server."""

import re
from uuid import uuid4

import httpx
import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import models
from tests.support.clients import eventually
from tests.support.jobs import run_due
from tests.support.server import Server
from tests.support.visitors import PASSWORD, Visitor, account, complaint

NEW_PASSWORD = "quince jelly 12"
NEW = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
KNOWN, UNKNOWN = "ada@example.org", "nobody@example.org"
FAILING = "cannot send email just now"


@pytest.fixture
def ada(club, smtp):
    return account("Ada & co", email=KNOWN)


def ask(club, address, visitor=None, **more):
    answer = (visitor or Visitor()).post("/account/reset", {"email": address, **more}, follow=True)
    run_due(club.now)
    return answer


def link_in(mail):
    return re.search(r"https?://[^/\s]+(/account/reset/\S+)", mail.get_content())[1]


def reset(visitor, smtp):
    return visitor.post(visitor.get(link_in(smtp.received[-1])).url, NEW, follow=True)


def test_a_link_resets_the_password_once_signs_in_and_leads_back(club, smtp, ada, settings):
    settings.PUBLIC_URL = "https://play.example.org"
    visitor, player = Visitor(), ada.player
    game = visitor.create(mode="solo")
    ask(club, KNOWN.upper(), visitor, next=f"/g/{game}")
    (mail,) = smtp.received
    assert mail["To"] == KNOWN
    assert "“Ada & co”" in mail.get_content()
    assert f"https://play.example.org{link_in(mail)}" in mail.get_content()
    assert reset(visitor, smtp).redirect_chain[0][0] == f"/g/{game}"
    assert (ada.player, visitor.player, visitor.history()) == (None, player, {game})
    assert "no longer works" in Visitor().get(link_in(mail)).text
    assert Visitor().sign_in("ada & co", NEW_PASSWORD).status_code == 302


def test_a_link_that_signing_in_has_ended_says_so(club, smtp, ada):
    # Django's token holds the time of the last sign-in only to the second.
    User.objects.update(last_login="2020-01-01T00:00Z")
    ask(club, KNOWN)
    Visitor().sign_in("Ada & co")
    assert "Signing in to the account" in Visitor().get(link_in(smtp.received[-1])).text


def test_an_address_is_changed_only_with_the_password(club, smtp, ada):
    email = {"email": "zoe@example.org"}
    assert "not your password" in complaint(ada.post("/account/email", {**email, "password": "x"}))
    ada.post("/account/email", {**email, "password": PASSWORD})
    for address in (KNOWN, "zoe@example.org"):
        ask(club, address)
    assert ["Ada" in mail.get_content() for mail in smtp.received] == [False, True]


def test_the_link_names_its_account_to_someone_signed_in_as_another(club, smtp, ada):
    grace, player = account("Grace"), ada.player
    ask(club, KNOWN)
    page = grace.get(link_in(smtp.received[0]), follow=True).text
    assert re.search("for the account.*Ada &amp; co", page)
    assert re.search("signed in as.*Grace", page)
    assert "The password of Ada &amp; co is changed" in reset(grace, smtp).text
    assert grace.player == player
    assert Visitor().sign_in("Grace").status_code == 302


def test_a_reset_lifts_the_lockout_on_every_device(club, smtp, limited):
    name, phone = uuid4().hex[:12], Visitor(REMOTE_ADDR=limited())
    Visitor(REMOTE_ADDR=limited()).sign_up(name, email=f"{name}@example.org")
    assert [phone.sign_in(name, "wrong").status_code for _ in range(11)][-2:] == [200, 429]
    laptop = Visitor(REMOTE_ADDR=limited())
    ask(club, f"{name}@example.org", laptop)
    reset(laptop, smtp)
    assert phone.sign_in(name, NEW_PASSWORD).status_code == 302


def test_a_reset_does_not_sign_a_banned_guest_in(club, smtp, ada):
    guest = Visitor()
    guest.rename("Rude")
    models.Player.objects.filter(name="Rude").update(banned=True)
    ask(club, KNOWN)
    reset(guest, smtp)
    assert guest.player.banned


def test_every_address_gets_the_same_answer_from_the_same_work(club, smtp, ada):
    seen = []
    for address in (KNOWN, UNKNOWN):
        with CaptureQueriesContext(connection) as queries:
            answer = Visitor().post("/account/reset", {"email": address})
        assert not any("auth_user" in query["sql"] for query in queries)
        seen.append((answer.url, answer.cookies["messages"].value.split(":")[0], len(queries)))
    assert seen[0] == seen[1]
    assert smtp.received == []
    run_due(club.now)
    bodies = {mail["To"]: mail.get_content() for mail in smtp.received}
    assert "/account/reset/" in bodies[KNOWN]
    assert "No account" in bodies[UNKNOWN] and "/account/reset/" not in bodies[UNKNOWN]


@pytest.mark.parametrize("address", [KNOWN, UNKNOWN])
@pytest.mark.parametrize("fault", ["refuses the recipient", "refuses the message", "hangs"])
def test_failing_mail_is_told_to_everyone_whoever_asked(club, smtp, ada, settings, fault, address):
    settings.EMAIL_TIMEOUT, smtp.fault = 0.2, fault
    assert FAILING not in Visitor().get("/account/reset").text
    ask(club, address)
    assert FAILING in Visitor().get("/account/reset").text
    assert FAILING in ask(club, address).text
    error = models.Job.objects.get().error
    assert ("timed out" if fault == "hangs" else "554") in error and address not in error

    settings.EMAIL_TIMEOUT, smtp.fault = 10, None
    ask(club, "other@example.org")
    assert [mail["To"] for mail in smtp.received] == ["other@example.org", address]
    assert FAILING not in Visitor().get("/account/reset").text


def test_staff_see_the_failure(club, smtp, ada):
    smtp.fault = "refuses the message"
    ask(club, KNOWN)
    staff = Visitor()
    staff.force_login(User.objects.create_superuser("root"))
    assert "554" in staff.get("/admin/games/job/").text


def test_a_mistyped_address_alarms_nobody_else(club, smtp):
    ask(club, "mistyped@example.org")
    assert "550" in models.Job.objects.get().error
    assert FAILING not in Visitor().get("/account/reset").text


def test_deleting_an_account_drops_its_waiting_mail(club, smtp, ada):
    smtp.fault = "refuses the message"
    ask(club, KNOWN)
    ada.delete_identity()
    assert not models.Job.objects.exists()


def test_one_mailbox_cannot_be_flooded(club, smtp, limited):
    email = {"email": f"{uuid4().hex}@example.org"}
    answers = [Visitor(REMOTE_ADDR=limited()).post("/account/reset", email) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [302] * 5 + [429]


@pytest.mark.slow
def test_a_server_answers_while_mail_hangs_and_sends_it_after_a_crash(smtp, tmp_path):
    smtp.fault = "hangs"
    with (
        Server(tmp_path, env={"EMAIL_URL": smtp.url}) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=5) as browser,
    ):
        browser.get("/account/reset")
        form = {"email": UNKNOWN, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert browser.post("/account/reset", data=form).status_code == 302
        eventually(lambda: server.sql("SELECT 1 FROM games_job WHERE attempts > 0"))
        server.kill()
        smtp.fault = None
        server.start()
        assert eventually(lambda: smtp.received)[0]["To"] == UNKNOWN
