"""What a leader and the members are offered and told, and whether the club's figures add up."""

import io

import pytest
from django.core.management import call_command

from games import engine, models, store
from games.engine.name_lists import read_names
from games.moderation.actions import acts
from games.staff.orders import Order
from games.web.days import day_of
from tests.support.club_work import DAY, call, hold_party, progress_file, set_task, start_code
from tests.support.leagues import Season

pytestmark = pytest.mark.slow


def test_leaving_during_a_match_loses_it(club, group):
    season, ana, ben = Season(group, rounds=3), group.join("Ana"), group.join("Ben")
    game = season.play(ana, 1, ben, 2)
    season.leave(ben)
    assert (season.table(), store.load_one(game.id).status) == ([], "finished")
    group.join(ben)
    assert season.table() == [("Ana", 1, 0, 0, 2), ("Ben", 0, 0, 1, 0)]


def test_an_invitation_names_its_league(group):
    season, ana, ben = Season(group), group.join("Ana"), group.join("Ben")
    season.invite(ana, ben)
    assert [item["league"] for item in call(group, ben, "GET", "/me/inbox")["items"]] == ["Winter"]


def test_a_member_who_did_not_crack_the_code_comes_first(club, group):
    amelia, ben, chloe, _ = group.pupils("Amelia", "Ben", "Chloé", "Dev")
    task = set_task(group, kind="code")
    club.solve(start_code(group, amelia, task), amelia, 2)
    club.solve(start_code(group, ben, task), ben, 0)
    start_code(group, chloe, task)
    lines, leader = progress_file(group), group.browser(group.leader)
    columns = ("needs_help", "codes_played", "codes_cracked")
    assert [lines["Ben"][each] for each in columns] == ["True", "1", "0"]
    assert [lines["Amelia"][each] for each in columns] == ["False", "1", "1"]
    assert "Latest codes: 0 of 1 cracked" in leader.get(f"{group.page}/progress").text
    assert leader.get(f"{group.page}/tasks/{task['id']}").context["lines"] == [
        ("Ben", "Played, but not cracked", False),
        ("Chloé", "Begun, but not finished", False),
        ("Dev", "Not done", False),
        ("Amelia", "Cracked in 2 guesses", True),
    ]
    games = leader.get(f"/c/{task['challenge']}").text
    assert ("Back to the task" in games, "The link to send" in games) == (True, False)


def test_a_list_that_was_corrected_after_its_preview_is_checked_again(group):
    leader, path, long = group.browser(group.leader), f"{group.page}/list", "Maximiliana" * 3
    checked = f"Zoe\r\n{long}"
    preview = leader.post(path, {"text": checked}).context
    form = {key: preview[key] for key in ("key", "left_out")}
    form |= {"do": "make", "name": preview["names"], "checked": checked}
    assert leader.post(path, form | {"text": "Zoe\r\nMax"}).context["names"] == ["Zoe", "Max"]
    assert not group.club.card_players.exists()
    cards = leader.post(path, form | {"text": checked}).text
    assert long in cards.partition("These names got no card:")[2]


def test_two_who_share_a_first_name_keep_their_last_names():
    found = read_names("First name,Last name\nEmma,Smith\nZoe,Hill\nEmma,Stone", "0")
    assert [entry.text for entry in found.names] == ["Emma Smith", "Zoe", "Emma Stone"]


def test_a_guest_cannot_join_under_a_members_name(group):
    group.join("Bob")
    answer = group.browser().post(f"/clubs/join/{group.club.join_code}", {"name": "bob"})
    assert "A member already has this name" in answer.text
    assert group.club.members.count() == 2


def test_a_card_member_is_offered_nothing_public(club, group):
    (zoe,) = group.pupils("Zoe")
    for player, is_public in ((zoe, False), (club.guest(), True)):
        browser = group.browser(player)
        home = browser.get("/").text
        offered = [part in home for part in ('value="lobby"', "Start a club")]
        assert offered == [is_public] * 2
        game = call(group, player, "POST", "/games", mode="race", listed=False)["id"]
        assert browser.get(f"/g/{game}").context["data"]["inClub"] is not is_public


def test_tasks_parties_and_progress_add_up_after_a_ban_and_a_purge(club, group):
    zoe, liam, cy = group.pupils("Zoe", "Liam", "Cy")
    task = set_task(group, kind="code")
    for player, guesses in ((zoe, 2), (liam, 0), (cy, 1)):
        club.solve(start_code(group, player, task), player, guesses)
    party = hold_party(group, {zoe: 2, liam: 4, cy: 1})
    club.send(club.table("solo", zoe), zoe, engine.Resign())
    club.now += 60 * DAY

    def figures():
        page = group.browser(group.leader).get(f"{group.page}/tasks/{task['id']}").context
        standings = call(group, group.leader, "GET", f"/parties/{party}")["standings"]
        points = {each["player"]: each["points"] for each in standings}
        return page["tally"], points[zoe.id], points[liam.id], progress_file(group)

    tally, *points, lines = figures()
    assert (tally, points, lines.pop("Cy")["party_points"]) == ("Done by 3 of 3", [11, 9], "12")
    acts.ban(cy, Order("Staff", "A test.", club.now))
    assert figures() == ("Done by 2 of 2", 11, 9, lines)
    call_command("purge", f"--before={day_of(club.now)}", "--noinput", stdout=io.StringIO())
    assert not models.Game.objects.filter(party=None).exists()
    assert figures() == ("Done by 2 of 2", 11, 9, lines)
