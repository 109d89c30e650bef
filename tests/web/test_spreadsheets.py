"""CSV files that open in columns, whatever the spreadsheet's language."""

import csv
import re
from html import unescape

import pytest
from django.contrib.auth.models import User

from games.downloads import Records, encode
from games.web.spreadsheets import separator_for
from tests.support.visitors import Visitor, body_of

GERMAN = {"Accept-Language": "de-DE,de;q=0.9"}


def test_semicolons_come_with_decimal_commas_and_text_stays_text():
    records = Records("abcde", [dict(zip("abcde", ("v1.5", -1.25, 3, None, "=1,=2"), strict=True))])
    assert list(encode(records, "csv", "semicolon"))[1] == b'"v1.5";-1,25;3;"";"\'=1,\'=2"\r\n'
    assert list(encode(records, "csv"))[1] == b'"v1.5",-1.25,3,"","\'=1,=2"\r\n'


@pytest.mark.parametrize(
    ("browser", "chosen", "separator"),
    [
        ("de-DE,en;q=0.5", "", "semicolon"),
        ("es", "", "semicolon"),
        ("es-MX,es;q=0.9", "", "comma"),
        ("fr-FR,en;q=0.5", "", "semicolon"),
        ("de", "en", "semicolon"),
        ("en-GB", "es", "semicolon"),
        ("en-GB,de;q=0.5", "", "comma"),
        ("zh-CN", "", "comma"),
        ("", "", "comma"),
    ],
)
def test_auto_follows_the_readers_language(rf, settings, browser, chosen, separator):
    headers = {"Accept-Language": browser, "Cookie": f"{settings.LANGUAGE_COOKIE_NAME}={chosen}"}
    request = rf.get("/", headers=headers)
    assert separator_for(request, "auto") == separator
    assert separator_for(request, None) == "comma"


def test_every_button_asks_for_columns_and_a_plain_address_does_not(club):
    visitor = Visitor(headers=GERMAN)
    visitor.sign_up("Ada")
    User.objects.update(is_staff=True, is_superuser=True)
    links = re.findall(r'href="([^"]+\.csv[^"]*)"', visitor.get("/admin/games/game/?q=").text)
    assert len(links) >= 2
    assert 'href="/account/data.zip?separator=auto"' in visitor.get("/account").text
    for link in [*map(unescape, links), "/account/games.csv?separator=auto"]:
        plain = link.partition("?")[0]
        assert body_of(visitor.get(link)) == body_of(visitor.get(plain)).replace(",", ";")
        assert '";"' in body_of(visitor.get(link))
        refused = visitor.get(f"{plain}?separator=tab")
        assert (refused.status_code, "semicolon" in refused.text) == (400, True)


def test_a_partys_results_take_the_separator(club):
    host = Visitor(headers=GERMAN)
    path = f"/api/v1/parties/{host.ok('POST', '/parties')['id']}/results.csv"
    assert '"place";"name"' in body_of(host.get(f"{path}?separator=auto"))
    assert '"place","name"' in body_of(host.get(path))
    assert host.get(f"{path}?separator=tab").status_code == 400


def test_a_code_set_while_a_game_waits_is_in_its_setters_file_alone(club):
    setter, staff = Visitor(), Visitor()
    game = setter.create(mode="swap", pace="slow")
    setter.send(game, "set_code", round=1, code="GPOB")
    header, line = csv.reader(setter.download("games.csv").splitlines())
    assert line[header.index("early_code")] == "GPOB"
    staff.force_login(User.objects.create_superuser("boss"))
    exported = body_of(staff.get("/admin/games/game/export/games.csv"))
    assert game in exported and "GPOB" not in exported
