"""Drawn names and bots' names, in each language that the site comes with."""

import polib
import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import translation

from games import models
from games.engine import Guess
from games.engine.names import ENGLISH, clean_name
from games.play.actions import commands
from games.runtime import clock, language
from tests.support.staff import act
from tests.support.visitors import Visitor
from tools.catalogues import bad_names

pytestmark = pytest.mark.django_db
LANGUAGES = ("de", "es", "ar", "zh-hans")


def reader_of(code):
    return Visitor(headers={"Accept-Language": code})


def names_in(code):
    with translation.override(code):
        words = language.name_words()
    return {
        words.name(one, other)
        for one in words.adjectives.split()
        for other in words.animals.split()
    }


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_a_thousand_names_of_its_own_that_a_player_could_type(code):
    names = names_in(code) - names_in("en-gb")
    assert len(names) > 1000
    assert set(map(clean_name, names)) == names


@pytest.mark.parametrize("code", [*LANGUAGES, "en-gb"])
def test_a_guest_is_named_in_their_own_language_and_all_read_that_name(code):
    guest = reader_of(code)
    game = guest.create(mode="duel")
    assert guest.player.name in names_in(code)
    assert reader_of("de").state(game)["seats"][0]["name"] == guest.player.name


def test_a_party_draws_names_in_the_language_of_whoever_gets_them():
    host, entrant = reader_of("es"), reader_of("ar")
    drawn, typed = (
        f"/parties/{host.ok('POST', '/parties', names=names)['id']}" for names in ("drawn", "typed")
    )
    assert entrant.ok("POST", f"{drawn}/commands", type="join")["own"]["name"] in names_in("ar")
    entrant.ok("POST", f"{typed}/commands", type="join")
    host.ok("POST", f"{typed}/commands", type="rename", player=entrant.player.id)
    assert entrant.ok("GET", typed)["own"]["name"] in names_in("ar")


def test_staff_reset_a_name_in_the_language_that_its_player_last_used():
    host, entrant, staff = reader_of("es"), reader_of("es"), Client()
    party = f"/parties/{host.ok('POST', '/parties')['id']}"
    entrant.create(mode="solo")
    entrant.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    entrant.ok("POST", f"{party}/commands", type="join", name="Rude")
    staff.force_login(User.objects.create_superuser("boss"))
    act(staff, entrant.player, "reset-name")
    assert {entrant.player.name, entrant.ok("GET", party)["own"]["name"]} <= names_in("de")


def test_half_translated_words_are_not_mixed_with_english(monkeypatch):
    monkeypatch.setattr(language, "gettext", lambda text: text.replace("Amber", "Bunter"))
    assert language.name_words() == ENGLISH


def test_a_bot_is_translated_on_pages_but_not_for_programs():
    player = reader_of("de")
    game = player.create(mode="duel", bot="perfect")
    assert "Glass Owl" in [seat["name"] for seat in player.state(game)["seats"]]
    assert "Glaseule" in player.get("/").text
    with translation.override("de"):
        assert language.shown_name("Glass Owl 2", "perfect") == "Glaseule 2"
        assert language.shown_name("Glass Owl", None) == "Glass Owl"


def test_a_bot_is_translated_in_its_own_records_and_in_its_rivals():
    player = reader_of("de")
    game = player.create(mode="duel", bot="perfect", role="maker")
    player.send(game, "set_code", round=1, code="ROGY")
    bot = models.Player.objects.get(bot="perfect")
    commands.perform(commands.Move(game, bot.person, Guess(1, 1, "RRRR")), clock.now())
    player.send(game, "resign")
    for who in (player.player, bot):
        for route in ("profile", "history", "record"):
            page = player.get(reverse(route, args=[who.id]), follow=True).text
            assert "Glaseule" in page, route
            assert "Glass Owl" not in page, route


@pytest.mark.parametrize("name", ["glaseule 2", "Búho de Cristal", "铁皮喜鹊"])
def test_nobody_can_pass_for_a_bot_in_any_language(name):
    answer = Visitor().api("POST", "/guests", name=name)
    assert "bots" in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("animals", "fault"), [("Otter Riesenschildkröte", "'Cobalt Riesenschildkröte'"), (" ", "need")]
)
def test_the_check_refuses_words_that_make_no_good_name(animals, fault):
    catalogue = polib.POFile()
    catalogue.append(polib.POEntry(msgid=ENGLISH.animals, msgstr=animals))
    [found] = bad_names(catalogue)
    assert fault in found
