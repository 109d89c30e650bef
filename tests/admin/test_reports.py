import pytest

from games import engine, models
from games.actions import play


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
    game = play.create_game(ada.person, engine.choose_options("race"), club.now, "easy")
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
