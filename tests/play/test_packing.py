"""Who is sent a game's page with its styles and scripts packed in, and what that page holds."""

import json
import re

import polib
import pytest

from tests.support.server import ROOT

BROWSER = {"Accept": "text/html,*/*"}


@pytest.fixture
def link(server):
    ana = server.guest("Ana")
    game = ana.create(mode="swap", pace="slow")["id"]
    ana.send(game, "set_code", round=1, code="GPOB")
    return f"{server.url}/g/{game}"


def is_packed(response):
    return 'rel="stylesheet"' not in response.text


def test_a_packed_page_runs_under_a_new_nonce_and_keeps_the_secret(server, link):
    nonces = set()
    for _ in range(2):
        page = server.http.get(link, headers=BROWSER)
        [nonce] = set(re.findall(r'<(?:script|style) nonce="(.+?)">', page.text))
        policy = page.headers["Content-Security-Policy"]
        assert f"default-src 'self' 'nonce-{nonce}'" in policy
        assert "unsafe" not in policy
        assert "GPOB" not in page.text
        # In a script, these would change where the browser thinks that it ends.
        assert "<!--" not in page.text
        nonces.add(nonce)
    assert len(nonces) == 2


def test_only_a_browser_without_this_editions_files_in_its_language_gets_them_packed(server, link):
    first = server.http.get(link, headers=BROWSER)
    [cookie] = re.findall(r'"cookie": "(.+?)"', first.text)
    cached = BROWSER | {"Cookie": cookie}
    assert is_packed(first)
    assert not is_packed(server.http.get(link))
    assert not is_packed(server.http.get(link, headers=cached))
    assert is_packed(server.http.get(link, headers=cached | {"Accept-Language": "de"}))
    assert is_packed(server.http.get(link, headers=BROWSER | {"Cookie": "cached=old.en-gb"}))


@pytest.mark.slow
def test_a_packed_page_has_the_translations_of_a_game_and_not_those_of_other_pages(server, link):
    page = server.http.get(link, headers=BROWSER | {"Accept-Language": "de"}).text
    sent, _ = json.JSONDecoder().raw_decode(page.partition(",messages:")[2])
    catalogue = polib.pofile(str(ROOT / "games/locale/de.po")).translated_entries()

    def sentences_in(*folders):
        return {
            entry.msgid_with_context
            for entry in catalogue
            for file, _ in entry.occurrences
            if any(f"frontend/{folder}" in file for folder in folders)
        }

    of_a_game = sentences_in("play/views/", "chase/")
    assert of_a_game
    assert of_a_game - set(sent) == set()
    assert sentences_in("parties/") - set(sent)
