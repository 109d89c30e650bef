"""Entry links: who makes them, whom they let in, and when they stop."""

import logging
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games import models
from games.access import entry_links
from games.access.identity import digest_of
from games.parties import views as party_views
from mastermind_site.logs import Formatter
from tests.entry.conftest import is_in
from tests.support.staff import act

DAY = 24 * 60 * 60


def used():
    return models.EntryLink.objects.get().used


def new_guest(**body):
    return Client().post("/api/v1/guests", body, content_type="application/json")


def test_opening_a_link_spends_nothing_and_its_button_spends_one_use(school):
    link, browser = school.link(uses=2), Client()
    assert "Come in" in browser.get(link).text
    assert (used(), is_in(browser), models.Player.objects.filter(bot="").count()) == (0, False, 0)
    assert browser.post(link).url == "/"
    assert browser.post(link).url == browser.get(link).url == "/"
    assert (used(), is_in(browser)) == (1, True)


def test_a_double_tap_on_the_last_use_lets_the_browser_in_once(school):
    link, first, second = school.link(), Client(), Client()
    first.get(link)
    second.cookies["csrftoken"] = first.cookies["csrftoken"].value
    assert first.post(link).url == second.post(link).url == "/"
    assert first.get("/api/v1/me").json() == second.get("/api/v1/me").json()


def test_a_link_that_lets_nobody_in_says_why(school, club, admin_client):
    spent, revoked, old = school.link(), school.link(), school.link()
    Client().post(spent)
    act(admin_client, entry_links.find(revoked.rpartition("/")[2]), "revoke")
    players = models.Player.objects.count()

    def refused(link, status, why):
        for response in (Client().post(link), new_guest(entry=link.rpartition("/")[2])):
            assert (response.status_code, why in response.text) == (status, True)

    refused(spent, 403, "used up")
    refused(revoked, 403, "cancelled")
    refused(old[:-1], 404, "no such entry link")
    refused("/enter/ключ", 404, "no such entry link")
    club.now += DAY / 2 - 1
    assert Client().get(old).status_code == 200
    club.now += 1
    refused(old, 403, "expired")
    assert models.Player.objects.count() == players


def test_a_program_gives_the_code_as_entry(school):
    code = school.link().rpartition("/")[2]
    school.teacher("Taken")
    assert new_guest().status_code == 401
    assert new_guest(entry="wrong", name="Taken").status_code == 404
    assert (new_guest(entry=code, name="Taken").status_code, used()) == (400, 0)
    token = new_guest(entry=code).json()["token"]
    assert is_in(Client(headers={"Authorization": f"Bearer {token}"}))


def test_the_code_is_not_stored_logged_or_passed_on(school):
    link, browser = school.link(), Client()
    code = link.rpartition("/")[2]
    assert models.EntryLink.objects.get().digest == digest_of(code)
    assert code not in str(models.StaffAction.objects.values())
    assert browser.get(link)["Referrer-Policy"] == "strict-origin"
    mangled = browser.get(f"{link}/more")
    assert code not in mangled.url + mangled.cookies.output()
    record = logging.makeLogRecord({"msg": f"Internal Server Error: {link} {link.upper()}"})
    assert code not in Formatter().format(record).lower()


def test_changing_the_language_comes_back_to_the_link(school):
    link, browser = school.link(), Client()
    back = re.search('name="back" value="(.+?)"', browser.get(link).text)[1]
    assert browser.post("/preferences", {"language": "de", "back": back}).url == link


def test_staff_make_a_link_in_the_admin(school, admin_client):
    form = "/admin/games/entrylink/new/"
    past = admin_client.post(form, {"uses": 3, "last_day": "2030-03-13"})
    assert "The last day must be from 2030-03-14" in past.text
    made = admin_client.post(form, {"uses": 3, "last_day": "2030-03-14", "label": "<7B>"})
    assert Client().post(re.search(r"/enter/\w+", made.text)[0]).url == "/"
    listed = admin_client.get("/admin/games/entrylink/").text
    assert "&lt;7B&gt;" in listed
    assert "1 of 3" in listed
    assert "End of 14 Mar 2030" in listed


def test_the_command_prints_only_the_link(school, settings):
    settings.PUBLIC_URL, printed = "https://play.example.org", StringIO()
    call_command("invite", "--uses=30", "--days=2", stdout=printed, stderr=StringIO())
    code = re.fullmatch(r"https://play\.example\.org/enter/(\w{20})\n", printed.getvalue())[1]
    link = entry_links.find(code)
    assert (link.uses, str(link.expires_at)) == (30, "2030-03-17 00:00:00+00:00")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--uses=0", "number of uses"),
        ("--days=99999999999", "number of days"),
        ("--until=2030-03-13", "last day"),
        ("--until=soon", "invalid day"),
    ],
)
def test_the_command_names_what_is_wrong(school, option, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("invite", option)
    assert not models.EntryLink.objects.exists()


@pytest.fixture
def scan(monkeypatch):
    """Returns the address in a party's QR code, as one browser is shown it."""
    monkeypatch.setattr(party_views, "qr_code_of", party_views.HttpResponse)
    return lambda browser, party: browser.get(f"/p/{party}/qr.svg").text


def host_party(browser):
    return browser.post("/api/v1/parties", {}, content_type="application/json").json()


def test_an_allowed_hosts_qr_code_admits_until_a_day_after_the_party(school, club, scan):
    host = club.browser(school.teacher(brings=True))
    party = host_party(host)
    link, phone = scan(host, party["id"]), Client()
    assert "/enter/" not in scan(club.browser(school.pupil()), party["id"])
    assert Client().get("/join", {"pin": party["pin"]}).url.startswith("/account/sign-in")
    assert phone.post(link).url.startswith(f"/p/{party['id']}?play=1")
    assert is_in(phone)
    models.Party.objects.update(ended_at=models.Party.objects.get().created_at)
    club.now += DAY - 1
    assert Client().post(link).status_code == 302
    club.now += 1
    assert "expired" in Client().post(link).text


def test_a_locked_partys_qr_code_lets_nobody_in(school, club, scan):
    host, phone = club.browser(school.teacher(brings=True)), Client()
    link = scan(host, host_party(host)["id"])
    models.Party.objects.update(locked=True)
    assert "has locked this party" in phone.post(link).text
    assert not is_in(phone)
    models.Party.objects.update(locked=False)
    phone.post(link)
    assert is_in(phone)


def test_only_an_account_that_staff_allow_brings_people_in(school, club, scan, admin_client):
    host = club.browser(teacher := school.teacher())
    party = host_party(host)["id"]
    assert "/enter/" not in scan(host, party)
    act(admin_client, teacher, "allow-bringing")
    link = scan(host, party)
    assert Client().get(link).status_code == 200
    act(admin_client, teacher, "stop-bringing")
    assert "cancelled" in Client().post(link).text
