"""The site's own name and contact, and the privacy page that its settings make."""

import pytest
from django.db import connection

pytestmark = pytest.mark.django_db


def test_the_sites_name_is_in_its_header_title_and_manifest(client, settings):
    settings.SITE_NAME = "Oak & <Ash>"
    page = client.get("/rules").text
    assert "· Oak &amp; &lt;Ash&gt;</title>" in page
    assert ">Oak &amp; &lt;Ash&gt;</span>" in page
    assert client.get("/manifest.json").json()["name"] == "Oak & <Ash>"


def test_the_privacy_page_follows_the_settings(client, settings):
    usual = client.get("/privacy").text
    settings.PRIVATE, settings.KEEP_DAYS, settings.BACKUPS_KEPT = True, 90, 0
    settings.EMAIL_URL, settings.CONTACT = "smtp://localhost", "Ms <Osei> at osei@example.org"
    schools = client.get("/privacy").text
    for sentence in ("This site is public", "until staff delete them"):
        assert (sentence in usual, sentence in schools) == (True, False)
    backs_up = connection.vendor == "sqlite"
    assert ("7 daily backups" in usual, "daily backup" in schools) == (backs_up, False)
    for sentence in (
        "This site is private",
        "deleted 90 days after they end",
        "Mail is sent only",
        'Ms &lt;Osei&gt; at <a href="mailto:osei@example.org">',
    ):
        assert (sentence in usual, sentence in schools) == (False, True)
