"""A class's tablet passes from Zoe to Max."""

import pytest

from games import models
from tests.support.classroom import Classroom
from tests.support.visitors import Visitor, account, refusal


@pytest.fixture
def party(club):
    return Classroom()


@pytest.fixture
def tablet(party):
    tablet = Visitor()
    tablet.get("/join")
    return party.join(tablet, "Zoe")


def hand_over(tablet):
    assert tablet.api("POST", "/me/new-guest").status_code == 204


def test_the_new_guest_has_none_of_the_last_ones_games_even_within_a_minute(tablet):
    zoe, game = tablet.player, tablet.create(mode="solo")
    hand_over(tablet)
    assert tablet.player is None
    next_game = tablet.create(mode="solo")
    assert tablet.history() == {next_game}
    assert [seat.game_id for seat in zoe.seats.all()] == [game]


def test_there_is_a_warning_only_when_games_would_be_lost(tablet):
    assert tablet.ok("GET", "/me/guest") == {"name": "Zoe", "chosen": True, "has_games": False}
    tablet.create(mode="solo")
    assert tablet.ok("GET", "/me/guest")["has_games"]


def test_every_page_that_takes_a_name_offers_a_new_guest(tablet, party):
    challenge = Visitor().ok("POST", "/challenges", code="ROGY")["id"]
    same_party = tablet.get("/join", {"pin": party.pin}).url
    pages = "/", "/account", "/challenges/new", f"/c/{challenge}", f"/p/{Classroom().id}"
    for page in (*pages, same_party):
        assert "Not Zoe?" in tablet.get(page).text, page
        assert "data-not-me" not in Visitor().get(page).text


def test_the_guest_is_known_by_the_name_that_they_gave_last(tablet, club):
    club.now += 1
    tablet.ok("PATCH", "/me", name="Zoë")
    assert tablet.ok("GET", "/me/guest")["name"] == "Zoë"
    club.now += 1
    Classroom().join(tablet, "Team Red")
    assert tablet.ok("GET", "/me/guest")["name"] == "Team Red"


def test_the_last_guest_leaves_a_party_that_has_not_begun_and_keeps_a_place_in_one_that_has(
    tablet, party
):
    begun = Classroom()
    begun.join(tablet, "Zoe")
    begun.order(begun.host, "next", round=1)
    hand_over(tablet)
    for each in (party, begun):
        each.join(tablet, "Max")
    assert (party.names(), begun.names()) == (["Max"], ["Zoe", "Max"])


def test_a_new_guest_sheds_no_removal_until_the_host_takes_it_back(tablet, party):
    zoe = tablet.player.id
    party.order(party.host, "kick", player=zoe)
    for _ in range(2):
        hand_over(tablet)
        assert refusal(party.attempt(tablet, "join", name="Max")) == (403, "forbidden")
    assert "You were removed" in tablet.get(f"/p/{party.id}").text
    Classroom().join(tablet, "Max")
    party.order(party.host, "readmit", player=zoe)
    party.join(tablet, "Max")


def test_a_new_guest_sheds_no_ban(tablet):
    zoe = tablet.player
    models.Player.objects.filter(id=zoe.id).update(banned=True)
    assert refusal(tablet.api("POST", "/me/new-guest")) == (403, "forbidden")
    assert tablet.player == zoe


def test_an_account_is_not_signed_out_this_way(db):
    ada = account("Ada")
    assert refusal(ada.api("POST", "/me/new-guest")) == (400, "bad_request")
    assert ada.player.name == "Ada"
