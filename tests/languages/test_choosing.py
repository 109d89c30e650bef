"""Which language a client is answered in."""

import re

import pytest

from games.runtime.language import language_of
from tests.support.clients import http_client
from tests.support.games import breaking_duel
from tests.support.pseudo import PSEUDO, pseudo

ASKS = {"Accept-Language": f"xx, {PSEUDO};q=0.9, en;q=0.8"}


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({}, "en-gb"),
        ({"accept-language": "fr-CA, de-AT;q=0.8, en;q=0.5"}, "de"),
        ({"accept-language": "en-US, de;q=0.8"}, "en-gb"),
        ({"accept-language": "zh-CN"}, "zh-hans"),
        ({"accept-language": "de", "cookie": "a=b; language=en-gb"}, "en-gb"),
        ({"accept-language": "de", "cookie": "language=../nonsense"}, "de"),
        ({"accept-language": ";;q=x"}, "en-gb"),
    ],
)
def test_the_cookie_comes_before_the_browsers_list(settings, headers, language):
    settings.LANGUAGES = [(code, code) for code in ("en-gb", "de", "zh-hans")]
    assert language_of(headers) == language


def test_a_page_loads_only_its_own_languages_text(bilingual):
    english = bilingual.http.get(f"{bilingual.url}/rules")
    assert '<html lang="en-gb" dir="ltr" data-labels="letters">' in english.text
    assert "/locale/" not in english.text
    page = bilingual.http.get(f"{bilingual.url}/rules", headers=ASKS)
    assert f'<html lang="{PSEUDO}" dir="rtl" data-labels="digits">' in page.text
    assert pseudo("Skip to content") in page.text
    assert page.headers["Content-Language"] == PSEUDO
    assert {"Accept-Language", "Cookie"} <= set(page.headers["Vary"].split(", "))
    [script] = re.findall(r'src="(/static/\w+/games/locale/[^"]+)', page.text)
    assert "immutable" in bilingual.http.get(bilingual.url + script).headers["Cache-Control"]


def test_the_admin_stays_english(bilingual):
    page = bilingual.http.get(f"{bilingual.url}/admin/login/", headers=ASKS).text
    assert 'lang="en-gb"' in page
    assert "Password" in page


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/nowhere", None),
        ("GET", "/games/nosuchgame", None),
        ("GET", "/games/a%00", None),
        ("PUT", "/games", None),
        ("POST", "/games", "[1]"),
        ("POST", "/games", "{}"),
        ("POST", "/games", '{"mode": "chess"}'),
        ("POST", "/games", '{"mode": "solo", "pegs": "4"}'),
        ("POST", "/games", '{"mode": "solo", "pegs": 40}'),
        ("POST", "/games", " " * 9000),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_api_translates_its_messages_but_not_its_codes(bilingual, method, path, body):
    token = {"Authorization": f"Bearer {bilingual.guest().token}"}
    english, translated = (
        bilingual.http.request(
            method, f"{bilingual.url}/api/v1{path}", content=body, headers=token | language
        ).json()["error"]
        for language in ({}, ASKS)
    )
    assert translated["code"] == english["code"]
    assert english["message"].isascii()
    assert not translated["message"].isascii()


def test_the_switches_override_the_browser_and_come_back(bilingual):
    rules = f"{bilingual.url}/rules"

    def choose(came_from, **choice):
        answer = browser.post(
            f"{bilingual.url}/preferences",
            data={"csrfmiddlewaretoken": browser.cookies["csrftoken"], **choice},
            headers={"Referer": came_from},
        )
        return answer.headers["Location"]

    def root_element():
        return re.search("<html .*>", browser.get(rules, headers=ASKS).text)[0]

    with http_client() as browser:
        assert 'dir="rtl"' in root_element()
        assert choose(f"{rules}?a=1", language="en-gb") == f"{rules}?a=1"
        assert root_element() == '<html lang="en-gb" dir="ltr" data-labels="letters">'
        assert choose("//elsewhere.invalid/", labels="digits", language="xx") == "/"
        assert root_element() == '<html lang="en-gb" dir="ltr" data-labels="digits">'


@pytest.mark.django_db
def test_one_language_needs_no_switch(client, settings):
    settings.LANGUAGES = [("en-gb", "en-gb")]
    assert 'name="language"' not in client.get("/rules").text


def test_sockets_of_one_game_are_refused_each_in_its_own_language(bilingual):
    game, maker, breaker = breaking_duel(bilingual)
    breaker.headers |= ASKS
    with maker.socket(game) as english, breaker.socket(game) as other:
        refusals = [socket.command("guess", round=1) for socket in (other, english)]
    required = "%(name)s is required."
    assert [refusal["error"]["message"] for refusal in refusals] == [
        pseudo(required) % {"name": "row"},
        required % {"name": "row"},
    ]
