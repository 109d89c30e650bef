import pytest

from games import engine, models
from games.access.names import rename
from games.accounts.actions.erasing import erase
from games.moderation.actions import cases
from games.play.actions import commands
from tests.support.staff import act, listed, text_of, url_of

REPORTS = "/admin/games/report/"


def send(browser, game_id, **body):
    return browser.post(f"/api/v1/games/{game_id}/reports", body, "application/json")


def test_a_report_is_stored_once_and_a_later_note_is_added(club):
    ada, bo = club.guest(), club.guest()
    game, browser = club.table("duel", ada, bo), club.browser(ada)
    for note in (" Slow.\x00 ", "Slow.", "And again."):
        response = send(browser, game.id, player=bo.id, reason="stalling", note=note)
        assert response.status_code == 201
    report = models.Report.objects.get()
    assert response.json() == {"id": report.id}
    assert (report.reporter, report.player, report.note) == (ada, bo, "Slow.\nAnd again.")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"player": "nobody"}, "one of your rivals"),
        ({"player": "self"}, "one of your rivals"),
        ({"player": "bot-easy-1"}, "bot cannot"),
        ({"reason": "losing"}, "reason"),
        ({"note": "x" * 501}, "500"),
    ],
)
def test_a_bad_report_is_refused_with_its_cause(club, change, cause):
    ada = club.guest()
    game = commands.create_game(ada.person, engine.choose_options("race"), club.now, "easy")
    body = {"player": "bot-easy-1", "reason": "other", **change}
    body["player"] = body["player"].replace("self", ada.id)
    response = send(club.browser(ada), game.id, **body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]
    assert not models.Report.objects.exists()


def test_only_a_player_in_the_game_can_report(club):
    ada = club.guest()
    game, watcher = club.table("duel", ada, club.guest()), club.browser(club.guest())
    assert send(watcher, game.id, player=ada.id, reason="name").status_code == 403
    assert send(watcher, "nosuchgame", player=ada.id, reason="name").status_code == 404


def test_a_report_after_a_dismissal_is_queued_anew_with_todays_name(club, boss):
    ada, bo = club.guest(), club.guest("Fine")
    game, browser = club.table("duel", ada, bo), club.browser(ada)
    send(browser, game.id, player=bo.id, reason="name")
    act(boss, models.Report.objects.get(), "dismiss")
    rename(bo, "Rude", club.now)
    again = send(browser, game.id, player=bo.id, reason="name").json()["id"]
    assert listed(boss, REPORTS) == [again]
    reports = models.Report.objects.order_by("id").values_list("name", "status")
    assert list(reports) == [("Fine", "dismissed"), ("Rude", "open")]


def test_a_deleted_players_name_stays_only_while_a_report_is_open(club, boss):
    ada, bo = club.guest(), club.guest("Rude Word")
    game = club.table("duel", ada, bo)
    closed, waiting = (
        cases.report(game.id, ada.id, bo.id, r, "", club.now) for r in ("other", "name")
    )
    club.now += 1
    act(boss, closed, "dismiss")
    act(boss, bo, "reset-name")
    erase(bo, club.now)

    def pages_with_the_name():
        pages = [url_of(closed), url_of(waiting), url_of(bo), "/admin/games/staffaction/"]
        return [url for url in pages if "Rude Word" in text_of(boss.get(url))]

    assert pages_with_the_name() == [url_of(waiting)]
    act(boss, waiting, "uphold")
    assert pages_with_the_name() == []
