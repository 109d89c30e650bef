"""Joining and leaving a club, by choice or by a ban, a merge, an erasure or a restore."""

import io

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from games import engine, features
from games.accounts.actions.erasing import erase
from games.accounts.actions.merging import merge
from games.clubs.actions import cards, clubs, members
from games.clubs.queries.cards import holder_of
from games.engine.refusals import BadRequest, Forbidden
from games.models import Club, Member, Player, StaffAction
from games.moderation.actions import acts
from games.play.actions.invitations import invite
from games.staff.orders import Order


def roles(group):
    return dict(Member.objects.filter(club=group.id).values_list("player__name", "role"))


def ban(player, now):
    acts.ban(player, Order("staff", "A reason.", now))


def test_a_newcomer_joins_by_the_link_until_it_is_renewed(group):
    browser, link = group.browser(), f"/clubs/join/{group.club.join_code}"
    assert "puzzle record" in browser.get(link).text
    assert browser.post(link, {"name": "Ana"}).url == group.page
    assert roles(group) == {"Ms Okafor": "leader", "Ana": "member"}
    clubs.renew_link(group.id, group.leader)
    gone = group.browser().get(link)
    assert (gone.status_code, "Class 5" in gone.text) == (404, False)


def test_only_an_account_leads_and_only_so_many_clubs(group, club, monkeypatch):
    with pytest.raises(Forbidden, match="account"):
        members.set_role(group.id, group.leader, group.join("Ana").id, "leader", club.now)
    assert clubs.create_club(group.leader, "Class 5", club.now, once=True).club == group.club
    monkeypatch.setattr(clubs, "MOST_CLUBS_LED", 1)
    with pytest.raises(BadRequest, match="at most 1 "):
        clubs.create_club(group.leader, "Another", club.now)


def test_the_last_leader_must_name_another_before_leaving(group, club):
    bo, leader = group.join(club.account("Bo")), group.browser(group.leader)
    assert group.browser(bo).delete(f"{group.api}/members/{group.leader.id}").status_code == 403
    assert leader.delete(f"{group.api}/members/{group.leader.id}").status_code == 403
    leader.post(f"{group.page}/members/{bo.id}", {"do": "leader"})
    assert leader.delete(f"{group.api}/members/{group.leader.id}").status_code == 204
    assert roles(group) == {"Bo": "leader"}


@pytest.mark.parametrize("end", [erase, ban])
def test_the_earliest_account_follows_a_last_leader_who_is_gone(group, club, end):
    group.join("Ana"), group.join(club.account("Bo")), group.join(club.account("Cy"))
    end(group.leader, club.now)
    assert roles(group) == {"Ana": "member", "Bo": "leader", "Cy": "member"}


def test_an_empty_club_goes_with_its_last_member(group, club):
    erase(group.leader, club.now)
    assert not Club.objects.exists()


@pytest.mark.slow
def test_only_staff_pass_on_a_club_that_has_cards(group, club):
    (zoe,), bo = group.pupils("Zoe"), group.join(club.account("Bo"))
    erase(group.leader, club.now)
    assert "no leader" in group.browser(zoe).get(group.page).text
    staff = Client()
    staff.force_login(User.objects.create_superuser("root"))
    assert "Class 5" in staff.get("/admin/games/club/?q=zoe").text
    assert "no leader" in staff.get(f"/admin/games/club/{group.id}/change/").text
    place = f"/admin/games/member/{group.member(bo).pk}"
    assert "Make a leader" in staff.get(f"{place}/change/").text
    staff.post(f"{place}/act/lead/", {"reason": "The new teacher."})
    assert roles(group) == {"Zoe": "member", "Bo": "leader"}
    assert StaffAction.objects.get(player=bo).reason == "The new teacher."


def test_a_merge_leaves_one_place_in_the_club(group, club):
    merge(group.join("Ana").id, group.leader.id, club.now)
    merge(group.join("Cy").id, club.account("Bo").id, club.now)
    assert roles(group) == {"Ms Okafor": "leader", "Bo": "member"}


@pytest.mark.slow
def test_deleting_a_club_erases_its_card_members_and_nobody_else(group, club):
    zoe, liam = group.pupils("Zoe", "Liam")
    group.join("Ana"), club.table("race", zoe, liam), ban(liam, club.now)
    browser, address = group.browser(group.leader), f"{group.page}/settings"
    assert "Tick the box" in browser.post(address, {"do": "delete"}).text
    browser.post(address, {"do": "delete", "sure": "on"})
    assert not Club.objects.exists()
    assert set(Player.objects.filter(erased=True)) == {zoe, liam}


@pytest.mark.slow
def test_a_purge_spares_members_who_have_played_nothing(group, club):
    group.pupils("Zoe"), group.join("Ana"), club.guest("Nobody")
    club.now += 400 * 24 * 60 * 60
    call_command("purge", "--before", "2031-01-01", "--noinput", stdout=io.StringIO())
    left = Player.objects.filter(bot="", erased=False).values_list("name", flat=True)
    assert set(left) == {"Ms Okafor", "Zoe", "Ana"}


def test_a_restore_revives_no_card_link_or_place(group, club):
    (zoe,), ana = group.pupils("Zoe"), group.join("Ana")
    backup = [Club.objects.get(), *Member.objects.all()]
    cards.replace_card(group.id, group.leader, zoe.id, club.now)
    clubs.renew_link(group.id, group.leader)
    members.remove(group.id, group.leader, ana.id, club.now)
    carried = features.installed()[features.NAMES.index("clubs")].carried.values()
    kept = [each.read() for each in carried]
    for row in backup:
        row.save()
    for each, value in zip(carried, kept, strict=True):
        each.apply(value, club.now)
    assert holder_of(group.codes[zoe.id]) is None
    assert Club.objects.get().join_code != group.club.join_code
    assert roles(group) == {"Ms Okafor": "leader", "Zoe": "member"}


@pytest.mark.slow
@pytest.mark.parametrize("allowed", [True, False])
def test_the_link_and_cards_open_a_private_site_if_the_leader_may(group, settings, allowed):
    settings.PRIVATE = True
    Player.objects.update(admission="let_in", brings_people_in=allowed)
    (zoe,), by_card, by_link = group.pupils("Zoe"), group.browser(), group.browser()
    by_card.post("/card", {"code": group.codes[zoe.id]})
    by_link.post(f"/clubs/join/{group.club.join_code}", {"name": "Ana"})
    statuses = {browser.get(group.page).status_code for browser in (by_card, by_link)}
    assert statuses == {200 if allowed else 302}


@pytest.mark.slow
def test_the_clubs_page_has_what_waits_and_what_is_live(group, club):
    (zoe, liam), ana = group.pupils("Zoe", "Liam"), group.join("Ana")
    live = club.guess(club.table("race", zoe, liam), zoe, "RRYY")
    club.table("race", group.leader, club.guest(), listed=False)
    offer = invite(zoe.person, engine.choose_options("swap", pace="slow"), ana.id, club.now).game
    page = group.browser(ana).get(group.page)
    assert [game.state["id"] for game in page.context["live_games"]] == [live.id]
    assert page.context["waiting_games"] == [(offer.id, zoe, True)]
    assert group.page in group.browser(ana).get("/").text
    assert "/clubs" not in group.browser().get("/").text
