"""Reading and using the admin through Django's test client."""

import re

from django.contrib.auth.models import Group, User
from django.test import Client
from django.utils.html import strip_tags

from games import models
from games.staff.tags import admin_url

GAMES = "/admin/games/game/"
VERDICTS = {"uphold": "upheld", "dismiss": "dismissed"}


def staff_in(*groups):
    user = User.objects.create_user(f"clerk{User.objects.count() or ''}", is_staff=True)
    user.groups.set(Group.objects.get(name=name) for name in groups)
    client = Client()
    client.force_login(user)
    return client


def url_of(subject):
    """The admin's page for a row, or for one of the engine's games."""
    return admin_url(subject) if hasattr(subject, "_meta") else f"{GAMES}{subject.id}/change/"


def act_url(subject, name):
    if name in VERDICTS:
        return url_of(subject).replace("/change/", "/judge/")
    return url_of(subject).replace("/change/", f"/act/{name}/")


def act(client, subject, name, reason="For a test."):
    if name in VERDICTS:
        return judge(client, subject, VERDICTS[name], reason)
    return client.post(act_url(subject, name), {"reason": reason})


def judge(client, case, verdict, reason="For a test.", **more):
    return client.post(act_url(case, "uphold"), {"verdict": verdict, "reason": reason, **more})


def confirmation(client, subject, name):
    """What a browser would send from the page that confirms an act."""
    page = client.get(act_url(subject, name), follow=True).text
    form = {"reason": "For a test.", "key": re.search(r'name="key" value="(.+?)"', page)[1]}
    return form | ({"verdict": VERDICTS[name]} if name in VERDICTS else {})


def text_of(response):
    assert response.status_code == 200
    return re.sub(r"\s+", " ", strip_tags(response.text.replace("</td>", " ")))


def listed(client, url, **query):
    """The keys of the rows that a list shows."""
    response = client.get(url, query)
    assert response.status_code == 200
    return [row.pk for row in response.context["cl"].result_list]


def log():
    entries = models.StaffAction.objects.order_by("id")
    return list(entries.values_list("staff", "act", "game", "player", "reason"))
