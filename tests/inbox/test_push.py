"""Web Push, to a stand-in for a push service that decrypts what it is sent."""

import json
from base64 import urlsafe_b64decode
from importlib import import_module

import pytest
from django.apps import apps
from django.utils.http import http_date

from games import engine, models, store
from games.engine.refusals import BadRequest
from games.inbox.actions import push
from games.inbox.jobs import push_services
from games.moderation.admin import health
from games.play.actions import deadlines, invitations
from games.runtime.clock import as_datetime
from tests.support.clients import eventually
from tests.support.jobs import run_due
from tests.support.push import service as service
from tests.support.server import Server


@pytest.mark.slow
def test_one_message_a_move_none_once_it_is_seen_and_none_lost_to_a_kill(tmp_path, service):
    with Server(tmp_path, movable_clock=True, env={"MASTERMIND_PUSH_HOSTS": "127.0.0.1"}) as server:
        ana, ben = server.guest("Ana"), server.guest("Ben")
        assert ben.request("POST", "/me/push", json=service.subscription).status_code == 204

        def ana_moves(ben_is_looking=False):
            game = ana.create(mode="duel", pace="slow")["id"]
            ben.send(game, "join")
            with ben.socket(game) as page:
                page.state()
                version = ana.send(game, "set_code", round=1, code="ROGY")["version"]
                if ben_is_looking:
                    ben.request("POST", f"/games/{game}/seen", json={"version": version})
                server.advance(push.TIME_TO_SEE)
                eventually(lambda: service.statuses or nothing_waits())
            return game

        def nothing_waits():
            return not server.sql("SELECT 1 FROM games_job WHERE kind = 'push'")

        ana_moves(ben_is_looking=True)
        first = ana_moves()
        eventually(lambda: service.messages and nothing_waits())
        assert service.messages == [
            {
                "title": "Mastermind",
                "body": "Your move against \u2068Ana\u2069.",
                "url": f"/g/{first}",
                "tag": first,
            }
        ]

        # The service is down until the server has died, so nothing is sent before the kill.
        service.statuses = [503] * 99
        second = ana_moves()
        server.kill()
        service.statuses = []
        server.advance(60)
        server.start()
        eventually(nothing_waits)
        assert [message["tag"] for message in service.messages] == [first, second]


HOUR, DAY = 60 * 60, 24 * 60 * 60


def post(browser, path, body):
    assert browser.post(f"/api/v1{path}", body, "application/json").status_code == 204


class Rivals:
    """Ben has notifications on."""

    def __init__(self, club, service):
        self.club, self.service = club, service
        self.ana, self.ben = club.guest("Ana"), club.account("Ben")
        self.browser = club.browser(self.ben)
        post(self.browser, "/me/push", service.subscription)

    def ana_moves(self):
        game = self.club.table("duel", self.ana, self.ben, pace="slow")
        return self.club.send(game, self.ana, engine.SetCode(1, "ROGY"))

    def wait(self, seconds=push.TIME_TO_SEE):
        """Returns the sentences that reached Ben meanwhile."""
        before = len(self.service.messages)
        self.club.now += seconds
        deadlines.settle_due(self.club.now)
        run_due(self.club.now, ["push", "reminder"])
        bodies = (message["body"] for message in self.service.messages[before:])
        return [body.replace("\u2068", "").replace("\u2069", "") for body in bodies]


@pytest.fixture
def rivals(club, service):
    return Rivals(club, service)


MOVE = ["Your move against Ana."]
REMINDER = ["You have less than two days left to move against Ana."]


@pytest.mark.parametrize(("behind", "expected"), [(0, []), (1, MOVE)])
def test_only_a_page_that_showed_the_move_stops_its_push(rivals, behind, expected):
    game = rivals.ana_moves()
    rivals.browser.post(f"/api/v1/games/{game.id}/presence")
    assert rivals.wait(push.TIME_TO_SEE - 1) == []
    post(rivals.club.browser(rivals.ana), f"/games/{game.id}/seen", {"version": game.version})
    post(rivals.browser, f"/games/{game.id}/seen", {"version": game.version - behind})
    assert rivals.wait(1) == expected


def test_one_reminder_comes_two_days_before_each_forfeit(rivals, club):
    game = rivals.ana_moves()
    (item,) = rivals.browser.get("/api/v1/me/inbox").json()["items"]
    assert item["expires_at"] == club.now + 14 * DAY
    assert rivals.wait(12 * DAY - 1) == MOVE
    assert rivals.wait(1) == REMINDER
    assert rivals.service.headers[-1]["TTL"] == str(2 * DAY)
    assert rivals.wait(DAY) == []

    club.guess(game, rivals.ben, "BBBB")
    assert rivals.wait(12 * DAY - 1) == []
    assert rivals.wait(1) == REMINDER
    assert rivals.wait(2 * DAY) + rivals.wait() == ["Your game with Ana is over."]
    rivals.wait(14 * DAY)
    assert not models.Job.objects.filter(kind="reminder").exists()


def test_a_game_from_before_the_upgrade_gets_its_reminder(rivals):
    rivals.ana_moves()
    models.Job.objects.all().delete()
    import_module("games.migrations.0009_remind_slow_games").add_reminders(apps, None)
    assert rivals.wait(12 * DAY - 1) == []
    assert rivals.wait(1) == REMINDER


def test_the_date_and_the_reminder_allow_for_downtime(rivals, club):
    rivals.ana_moves()
    moved_at, moment = club.now, as_datetime(club.now)
    assert rivals.wait() == MOVE
    models.Heartbeat.objects.create(pk=1, at=moment, up_since=moment, downtime=3 * DAY)
    (item,) = rivals.browser.get("/api/v1/me/inbox").json()["items"]
    assert item["expires_at"] == moved_at + 17 * DAY
    assert rivals.wait(15 * DAY - push.TIME_TO_SEE - 1) == []
    assert rivals.wait(1) == REMINDER
    assert rivals.service.headers[-1]["TTL"] == str(2 * DAY)


def test_the_player_who_waits_gets_no_reminder(rivals, club):
    club.table("duel", rivals.ana, rivals.ben, pace="slow")
    assert rivals.wait(13 * DAY) == []


@pytest.mark.parametrize(
    ("declines", "sentence"),
    [(True, "Ana declined your invitation."), (False, "Ana did not answer your invitation.")],
)
def test_the_sender_of_an_invitation_is_told_who_did_not_come(rivals, club, declines, sentence):
    club.send(rivals.ana_moves(), rivals.ben, engine.Resign())
    options = engine.choose_options("swap", pace="slow")
    game = invitations.invite(rivals.ben.person, options, rivals.ana.id, club.now).game
    if declines:
        club.send(game, rivals.ana, engine.Decline())
    assert rivals.wait(14 * DAY) + rivals.wait() == [sentence]
    assert store.load_one(game.id).ended
    (item,) = rivals.browser.get("/api/v1/me/inbox").json()["items"]
    assert (item["kind"], item["invitee"]) == ("result", "Ana")


@pytest.mark.parametrize(
    ("status", "retry_after", "wait"),
    [
        (500, None, 2),
        (429, None, 60),
        (406, "soon", 60),
        (429, "300", 300),
        (503, "date", 900),
        (429, "9" * 400, DAY),
    ],
    ids=lambda value: str(value)[:6],
)
def test_a_busy_service_is_tried_again_when_it_asks(rivals, service, status, retry_after, wait):
    rivals.ana_moves()
    date = http_date(rivals.club.now + push.TIME_TO_SEE + wait)
    service.statuses, service.retry_after = [status], date if retry_after == "date" else retry_after
    assert rivals.wait() == rivals.wait(wait - 1) == []
    assert rivals.wait(1) == MOVE
    assert len(service.paths) == 2


@pytest.mark.parametrize("status", [307, 404, 410])
def test_a_dead_address_is_dropped_and_every_page_then_renews_it(rivals, service, status):
    service.statuses = [status]
    rivals.ana_moves()
    assert rivals.wait() == rivals.wait(HOUR) == []
    assert (service.paths, models.PushSubscription.objects.exists()) == (["/send/abc"], False)
    page = rivals.browser.get("/rules").text
    assert 'data-push="lapsed"' in page


@pytest.mark.parametrize("status", [400, 401, 403, 413])
def test_a_refused_message_is_not_sent_again_and_is_noted_until_one_gets_through(
    rivals, status, rf
):
    rivals.service.statuses = [status]
    rivals.ana_moves()
    assert rivals.wait() == rivals.wait(HOUR) == []
    assert models.PushSubscription.objects.get().refused_with == status
    (problem,) = next(line for line in health.lines(rf.get("/")) if line.subject == "Push").problems
    assert f"1 browser was refused, with status {status}" in problem
    rivals.ana_moves()
    assert rivals.wait() == MOVE
    assert models.PushSubscription.objects.get().refused_with is None


def test_a_token_serves_for_hours_and_each_game_has_a_topic(rivals, service, club):
    for wait in (push.TIME_TO_SEE, HOUR, 7 * HOUR):
        game = rivals.ana_moves()
        rivals.wait(wait)
    club.send(game, rivals.ana, engine.Resign())
    rivals.wait()
    tokens = [sent["Authorization"] for sent in service.headers]
    assert tokens[0] == tokens[1] != tokens[2] == tokens[3]
    claims = json.loads(urlsafe_b64decode(tokens[2].split(".")[1] + "=="))
    assert claims["aud"] == f"https://127.0.0.1:{service.server_port}"
    assert club.now + HOUR < claims["exp"] < club.now + DAY
    topics = [sent["Topic"] for sent in service.headers]
    assert (len(set(topics)), topics[2], len(urlsafe_b64decode(topics[0]))) == (3, topics[3], 24)
    assert [sent["Urgency"] for sent in service.headers[2:]] == ["high", "normal"]


@pytest.mark.parametrize(
    ("url", "sender", "contact"),
    [
        ("https://play.example.org:8443", "a@localhost", "https://play.example.org"),
        ("https://localhost", "Host <host@example.org>", "mailto:host@example.org"),
        ("", "mastermind@localhost", push_services.NO_CONTACT),
        ("https://192.168.1.2", "mastermind@192.168.1.2", push_services.NO_CONTACT),
    ],
)
def test_the_contact_is_never_a_local_address(settings, url, sender, contact):
    settings.PUBLIC_URL, settings.DEFAULT_FROM_EMAIL = url, sender
    assert push_services.contact() == contact


def test_a_browsers_new_subscription_replaces_its_old_one_until_it_switches_off(rivals, service):
    renewed = {**service.subscription, "endpoint": service.subscription["endpoint"] + "2"}
    post(rivals.browser, "/me/push", renewed)
    assert models.PushSubscription.objects.get().endpoint == renewed["endpoint"]
    assert rivals.browser.get("/api/v1/me/push").json()["wanted"]
    rivals.browser.delete("/api/v1/me/push", renewed, "application/json")
    assert not rivals.browser.get("/api/v1/me/push").json()["wanted"]


def test_signing_out_ends_the_subscription_and_what_was_on_its_way(rivals, service):
    rivals.ana_moves()
    rivals.browser.post("/account/sign-out")
    rivals.wait()
    assert (service.paths, models.PushSubscription.objects.exists()) == ([], False)


@pytest.mark.parametrize(
    ("endpoint", "accepted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://sites.google.com/fcm/send/a:b", False),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=BQ%2bAA%3d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_the_push_services_are_accepted(endpoint, accepted):
    assert push.is_push_service(endpoint) == accepted


def test_keys_that_could_encrypt_nothing_are_refused(club, service):
    with pytest.raises(BadRequest, match="keys"):
        push.subscribe(club.guest(), service.subscription["endpoint"], "AAAA", "AAAA", "en", 0)
