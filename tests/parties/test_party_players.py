"""What the rest of the site knows of parties: history, accounts, limits and staff."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games import models
from games.access import limits
from games.puzzles.queries.puzzles import unsearched
from games.runtime import public_address
from tests.support.staff import GAMES, act, listed, text_of, url_of
from tests.support.visitors import Visitor, account, secret_of

PARTIES = "/admin/games/party/"


class Running:
    """A party in its first round, with the shared code GPOB."""

    def __init__(self, club):
        self.host, self.ann, self.bob = Visitor(), Visitor(), Visitor()
        made = self.host.ok("POST", "/parties", codes="shared")
        self.id, self.pin = made["id"], made["pin"]
        for visitor, name in ((self.ann, "Ann"), (self.bob, "Bob")):
            visitor.ok("PATCH", "/me", name=name)
            self.order(visitor, "join")
        self.order(self.host, "next", round=1, code="GPOB")
        club.now += 3

    def order(self, visitor, type, **fields):
        return visitor.ok("POST", f"/parties/{self.id}/commands", type=type, **fields)

    def state(self, visitor):
        return visitor.ok("GET", f"/parties/{self.id}")

    def names(self):
        return [each["name"] for each in self.state(self.host)["standings"]]

    def solve(self, visitor):
        game = self.state(visitor)["you"]["game"]
        visitor.send(game, "guess", round=1, row=1, code=secret_of(game))
        return game


@pytest.fixture
def party(club):
    return Running(club)


@pytest.fixture
def boss(db):
    client = Client()
    client.force_login(User.objects.create_superuser("boss"))
    return client


def test_host_and_entrant_find_it_again_and_a_stranger_does_not(party):
    game, ann = party.solve(party.ann), party.ann.player
    assert party.ann.get(f"/g/{game}").url == f"/p/{party.id}?play=1"
    assert "GPOB" not in party.bob.download("games.json") + party.bob.download("guesses.csv")
    party.order(party.host, "finish")
    for visitor in (party.host, party.ann):
        assert f"/p/{party.id}" in visitor.get("/parties").text
        assert f"/p/{party.id}" in visitor.get(f"/players/{visitor.player.id}").text
    assert game in party.ann.get(f"/players/{ann.id}/games?kind=party").text
    assert '"entrant","finished",1,2,"Ann",12,1' in party.ann.download("parties.csv")
    public = Visitor().get(f"/players/{ann.id}").text
    assert party.id not in public
    assert game not in public


def test_a_board_gives_no_puzzle_until_its_round_is_over(party):
    game, ann = party.solve(party.ann), party.ann.player.id
    assert not unsearched(ann, 0)
    assert party.ann.api("POST", f"/games/{game}/try-again", row=1).status_code == 409
    party.order(party.host, "end_round", round=1)
    assert [seat.game_id for seat in unsearched(ann, 0)] == [game]


def test_each_visitor_gets_their_own_page(party):
    def template(visitor, query=""):
        return visitor.get(f"/p/{party.id}{query}").templates[0].name

    assert template(party.host) == template(Visitor(), "?watch=1") == "parties/screen.html"
    assert template(party.ann) == "parties/phone.html"
    assert template(Visitor()) == "parties/enter.html"
    assert party.pin not in Visitor().get(f"/p/{party.id}?watch=1").text


def test_a_host_on_localhost_is_shown_the_address_that_phones_reach(party, monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["localhost"]

    def shown():
        data = party.host.get(f"/p/{party.id}", headers={"Host": "localhost:8000"}).context["data"]
        return data["address"], data["local"]

    assert shown() == ("http://localhost:8000/join", True)
    monkeypatch.setattr(public_address, "on_network", "http://192.168.1.20:8000")
    assert shown() == ("http://192.168.1.20:8000/join", False)


def test_past_the_limit_on_wrong_pins_even_a_right_one_is_refused(party, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(limits.LIMITS, "pins", limits.LIMITS["pins"]._replace(per_address="2/hour"))
    school = Visitor(REMOTE_ADDR=uuid4().hex)
    typed = [party.pin, party.pin, party.pin, "1", "000000", party.pin]
    statuses = [school.get("/join", {"pin": pin}).status_code for pin in typed]
    assert statuses == [302, 302, 302, 404, 404, 429]


def test_signing_in_keeps_ones_place_and_board_and_the_hosts_party(party):
    for visitor, name in ((party.ann, "Anna"), (party.host, "Teacher")):
        before, elsewhere = party.state(visitor), account(name)
        visitor.sign_in(name)
        after = party.state(elsewhere)
        assert [after[key] for key in ("you", "pin")] == [before[key] for key in ("you", "pin")]
    party.solve(party.ann)


def test_of_a_guest_and_an_account_in_one_party_the_account_stays(party):
    party.order(account("Anna"), "join")
    party.ann.sign_in("Anna")
    assert party.names() == ["Bob", "Anna"]


def test_a_deleted_player_leaves_no_name_and_a_deleted_host_finishes_the_party(party):
    party.ann.delete_identity()
    assert party.names() == ["Bob"]
    party.host.delete_identity()
    assert party.state(party.bob)["status"] == "finished"
    party.bob.delete_identity()
    assert set(models.Entrant.objects.values_list("name", flat=True)) == {"Former player"}
    assert [each["name"] for each in party.state(Visitor())["standings"]] == ["Former player"]


def test_staff_find_a_party_see_its_games_and_end_it(party, boss):
    game, row = party.solve(party.ann), models.Party.objects.get()
    for term in (party.pin, f"http://site/p/{party.id}?play=1", "ann", game):
        assert listed(boss, PARTIES, q=term) == [party.id]
    assert listed(boss, PARTIES, q="nobody") == []
    assert len(listed(boss, GAMES, q=party.id)) == 2
    pages = [boss.get(url).text for url in (url_of(row), f"{GAMES}{game}/change/")]
    assert game in pages[0]
    assert "green, purple, orange, blue" not in "".join(pages)
    act(boss, row, "end")
    assert party.state(party.ann)["status"] == "finished"
    assert "green, purple, orange, blue" in boss.get(f"{GAMES}{game}/change/").text
    assert "For a test." in text_of(boss.get(url_of(row)))


def test_a_reset_name_and_a_ban_reach_the_party(party, boss):
    act(boss, party.ann.player, "reset-name")
    act(boss, party.bob.player, "ban")
    (name,) = party.names()
    assert name not in ("Ann", "Bob")
    act(boss, party.host.player, "ban")
    assert party.state(party.ann)["status"] == "finished"
