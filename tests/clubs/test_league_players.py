"""A league's table still adds up after its players leave, merge or are erased."""

import csv
import io

import pytest
from django.core.management import call_command

from games import models, store
from games.accounts.actions.erasing import erase
from games.accounts.actions.merging import merge
from games.moderation.actions import acts
from games.staff.orders import Order
from games.web.days import day_of
from tests.support.leagues import CLOSES, DAY, Season
from tests.support.visitors import body_of

pytestmark = pytest.mark.slow

ANA_WON = [("Ana", 1, 0, 0, 2), ("Ben", 0, 0, 1, 0)]


@pytest.fixture
def season(group):
    return Season(group)


@pytest.fixture
def three(group):
    return group.join("Ana"), group.join("Ben"), group.join("Cy")


@pytest.mark.parametrize("way", ["leave", "ban", "erase"])
def test_a_leavers_matches_are_struck_out(club, season, three, way):
    ana, ben, cy = three
    season.play(ana, 1, ben, 2)
    season.play(cy, 1, ana, 2)
    in_play = season.begin(ben, cy)
    {
        "leave": lambda: season.leave(cy),
        "ban": lambda: acts.ban(cy, Order("Staff", "A test.", club.now)),
        "erase": lambda: erase(cy, club.now),
    }[way]()
    assert (season.table(), len(season.state()["matches"])) == (ANA_WON, 1)
    assert store.load_one(in_play.id).winners == (0,)


def test_leaving_and_coming_back_wipes_out_no_loss(group, season, three):
    ana, ben, _ = three
    season.play(ana, 1, ben, 2)
    season.leave(ben)
    group.join(ben)
    assert season.table() == ANA_WON


def test_an_ended_league_keeps_its_table_whoever_comes_or_goes(club, group, season, three):
    ana, ben, cy = three
    season.play(ana, 1, ben, 2)
    season.play(cy, 1, ben, 2)
    season.leave(cy)
    club.now = CLOSES
    assert season.table() == ANA_WON
    group.join(cy)
    erase(ben, club.now)
    merge(ana.id, club.account("Anna").id, club.now)
    assert season.table() == [("Anna", 1, 0, 0, 2), ("Former player", 0, 0, 1, 0)]
    assert season.browser(group.leader).get(season.page).status_code == 200


def test_a_purge_waits_for_a_leagues_end_and_leaves_its_table(club, group, season, three):
    def games_after_purge():
        call_command("purge", f"--before={day_of(club.now)}", "--noinput", stdout=io.StringIO())
        return models.Game.objects.count()

    season.play(three[0], 1, three[1], 2)
    season.leave(three[1])
    club.now = CLOSES - DAY
    assert games_after_purge() == 1
    group.join(three[1])
    club.now = CLOSES
    assert season.table() == ANA_WON
    season.leave(three[1])
    assert (games_after_purge(), season.table()) == (0, ANA_WON)
    assert "1–0" in season.browser(three[0]).get(season.page).text


def test_two_members_who_merge_keep_one_match_against_each_rival(club, group, season, three):
    ana, ben, cy = three
    guest, account = group.join("Guest"), group.join(club.account("Dara"))
    season.play(guest, 1, account, 2)
    season.play(guest, 2, ana, 1)
    season.play(account, 1, ana, 2)
    second_try = season.begin(account, ben)
    season.play(ben, 2, guest, 1)
    carried_on = season.begin(cy, guest)
    merge(guest.id, account.id, club.now)
    assert store.load_one(second_try.id).status == "aborted"
    club.solve(club.solve(carried_on, account, 1), cy, 2)
    assert season.table()[:2] == [("Dara", 2, 0, 1, 4), ("Ana", 1, 0, 0, 2)]
    assert len(season.state()["matches"]) == 3


def test_two_lines_of_an_ended_league_stay_two_after_a_merge(club, group, season):
    ana, ben = group.join("Ana"), group.join(club.account("Ben"))
    season.play(ana, 1, ben, 2)
    club.now = CLOSES
    assert season.table() == ANA_WON
    merge(ana.id, ben.id, club.now)
    assert season.table() == ANA_WON


def test_a_leader_cannot_play_card_members_by_way_of_a_guest(club, group, season):
    guest, (zoe, liam) = group.join("Guest"), group.pupils("Zoe", "Liam")
    season.play(guest, 1, zoe, 2)
    in_play = season.begin(guest, liam)
    merge(guest.id, group.leader.id, club.now)
    assert (season.state()["matches"], store.load_one(in_play.id).status) == ([], "aborted")


def test_a_voided_match_leaves_the_table_and_can_be_played_again(club, season, three):
    ana, ben, _ = three
    game = season.play(ana, 2, ben, 1)
    acts.void(models.Game.objects.get(id=game.id), Order("Staff", "A test.", club.now))
    assert season.table() == []
    assert store.load_one(game.id).voided
    season.play(ana, 1, ben, 2)
    assert season.table() == ANA_WON


def test_a_player_can_download_their_matches(season, three):
    ana, ben, cy = three
    season.play(ana, 1, ben, 2)
    season.invite(ben, cy)
    text = body_of(season.browser(ben).get("/account/leagues.csv"))
    lines = [(row["rival"], row["result"]) for row in csv.DictReader(text.splitlines())]
    assert lines == [("Cy", "open"), ("Ana", "lost")]
