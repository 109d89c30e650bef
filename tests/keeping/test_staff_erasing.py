"""Staff download or erase a player, and delete a game or party."""

import io
import json
import zipfile

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import Group, User
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from games import engine, models
from games.accounts.actions import mail
from games.moderation.actions import cases
from games.records.actions import challenges
from tests.support.classroom import Classroom
from tests.support.staff import act, act_url, confirmation, log, staff_in, text_of, url_of
from tests.support.visitors import Visitor


def dump():
    """Every row of every table, with sessions decoded."""
    rows = [session.get_decoded() for session in Session.objects.all()]
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows += cursor.fetchall()
    return "\n".join(map(str, rows)).lower()


def test_erasing_has_a_permission_of_its_own(club, eraser):
    ada, moderator = club.guest(), staff_in("Moderators")
    game = club.solve(club.table("solo", ada), ada, 1)
    for subject, name in [(ada, "download"), (ada, "erase"), (game, "delete")]:
        assert act(moderator, subject, name).status_code == 403
        assert act_url(subject, name) not in moderator.get(url_of(subject)).text
        assert act_url(subject, name) in eraser.get(url_of(subject)).text
    assert act(eraser, ada, "ban").status_code == 403


@pytest.mark.slow
def test_no_name_or_address_is_left_anywhere_in_the_database(club, eraser, settings):
    """Each of the player's names and addresses has "zq" in it."""
    settings.EMAIL_URL = "consolemail://"
    boss, rival, room = Client(), club.account("Bo"), Classroom()
    boss.force_login(User.objects.create_superuser("boss"))
    phone, laptop = Visitor(), Visitor()
    phone.rename("Zq Guest")
    room.join(phone, "Zq Party")
    laptop.rename("Zq First")
    laptop.sign_up("Zq Account", email="zq-old@example.org")
    phone.sign_in("Zq Account")
    mail.ask_for_reset("zq-old@example.org", "http://localhost", "en", club.now)
    laptop.post("/account/email", {"email": "zq@example.org", "password": "plum tart 47"})
    mail.ask_for_reset("zq@example.org", "http://localhost", "en", club.now)
    laptop.post("/account/tokens", {"label": "Zq laptop"})
    player = laptop.player
    game = club.race({player: 1, rival: 2}, rated=True)
    cases.report(game.id, rival.id, player.id, "name", "A rude name.", club.now)
    cases.report(game.id, player.id, rival.id, "other", "From Zq Account.", club.now)
    club.table("duel", player, rival, pace="slow")
    rights = f"/admin/auth/user/{player.user_id}/change/"
    boss.post(rights, {"is_staff": "on", "groups": Group.objects.get(name="Moderators").pk})
    act(laptop, club.guest(), "ban")
    assert "staff status" in text_of(eraser.get(act_url(player, "erase")))
    boss.post(rights, {})
    act(boss, player, "reset-name", "It was rude.")
    laptop.rename("Zq Last")
    act(eraser, player, "download", "For zq last.")

    preview = text_of(eraser.get(act_url(player, "erase")))
    for line in ("Zq Guest", "Zq Party", "A rude name.", "It was rude.", "are dismissed: 1"):
        assert line in preview
    assert all(word in dump() for word in ("zq@example.org", "zq first", "(zq account)"))
    assert act(eraser, player, "erase", "Zq Party asked, from ZQ@example.org.").status_code == 302

    assert [line for line in dump().splitlines() if "zq " in line or "example.org" in line] == []
    assert log()[-1][1:] == ("erase", None, player.id, "… asked, from ….")
    assert (player.reports.get().status, player.reports.get().note) == ("dismissed", "A rude name.")
    assert phone.player is None
    for page in (f"/g/{game.id}", f"/players/{rival.id}", f"/api/v1/games/{game.id}"):
        assert club.browser(rival).get(page).status_code == 200
    assert rival.ratings.get().games == 1


def test_a_download_holds_no_code_that_staff_may_not_see_yet(club, eraser):
    ada, bo = club.guest("Ada"), club.guest()
    club.send(club.table("duel", ada, bo), ada, engine.SetCode(1, "GPOB"))
    challenges.set_challenge(ada.person, engine.Rules(), "GPOB", club.now)
    today = club.solve(club.daily(ada), ada, 1)
    response = act(eraser, ada, "download")

    async def gather():
        return b"".join([piece async for piece in response.streaming_content])

    with zipfile.ZipFile(io.BytesIO(async_to_sync(gather)())) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert json.loads(files["player.json"])[0]["name"] == "Ada"
    assert len(json.loads(files["games.json"])) == 2
    for code in ("GPOB", today.rounds[0].secret):
        assert [name for name, text in files.items() if f'"{code}"' in text] == []
    assert [entry[1] for entry in log()] == ["download"]


def test_a_game_is_deleted_once_it_has_ended_and_is_not_evidence(club, eraser):
    ada, bo = club.guest(), club.guest()
    game = club.table("race", ada, bo)
    assert "It has not ended" in text_of(act(eraser, game, "delete"))
    for player in (ada, bo):
        club.solve(game, player, 2)
    report = cases.report(game.id, ada.id, bo.id, "cheating", "", club.now)
    assert "evidence in an open report" in text_of(act(eraser, game, "delete"))
    act(staff_in("Moderators"), report, "dismiss")

    assert "Guesses: 4" in text_of(eraser.get(act_url(game, "delete")))
    form = confirmation(eraser, game, "delete")
    for _ in range(2):
        assert eraser.post(act_url(game, "delete"), form).url == "/admin/games/game/"
    assert models.StaffAction.objects.get(act="delete").detail == f"Race {game.id}."
    assert club.browser(ada).get(f"/g/{game.id}").status_code == 404
    assert not models.Guess.objects.exists()


def test_a_party_is_deleted_with_its_games(club, eraser):
    room = Classroom()
    room.join(Visitor(), "Ada")
    room.order(room.host, "next", round=1)
    party = models.Party.objects.get()
    assert "It has not ended" in text_of(act(eraser, party, "delete"))
    room.order(room.host, "finish")
    assert "Games: 1" in text_of(eraser.get(act_url(party, "delete")))
    assert act(eraser, party, "delete").status_code == 302
    assert not (models.Party.objects.exists() or models.Game.objects.exists())
