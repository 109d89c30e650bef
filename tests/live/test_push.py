"""Web Push, to a stand-in for a push service that decrypts what it is sent."""

import threading

import pytest

from games import engine, models
from games.actions import push
from games.engine.refusals import BadRequest
from tests.support.clients import eventually
from tests.support.jobs import run_due
from tests.support.push import PushService
from tests.support.server import Server


@pytest.fixture
def service(tmp_path, settings, monkeypatch):
    settings.PUSH_HOSTS = ["127.0.0.1"]
    with PushService(tmp_path) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        for name, value in running.env.items():
            monkeypatch.setenv(name, value)
        yield running
        running.shutdown()


@pytest.mark.slow
def test_one_message_a_move_none_with_the_page_open_and_none_lost_to_a_kill(tmp_path, service):
    with Server(tmp_path, env={"MASTERMIND_PUSH_HOSTS": "127.0.0.1"}) as server:
        ana, ben = server.guest("Ana"), server.guest("Ben")
        assert ben.request("POST", "/me/push", json=service.subscription).status_code == 204

        def ana_moves(ben_is_looking=False):
            game = ana.create(mode="duel", pace="slow")["id"]
            ben.send(game, "join")
            with ben.socket(game if ben_is_looking else ana.create(mode="solo")["id"]) as page:
                page.state()
                ana.send(game, "set_code", round=1, code="ROGY")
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
        server.start()
        eventually(nothing_waits)
        assert [message["tag"] for message in service.messages] == [first, second]


def subscribed_rival(club, service):
    ana, ben = club.guest("Ana"), club.account("Ben")
    browser = club.browser(ben)
    assert (
        browser.post("/api/v1/me/push", service.subscription, "application/json").status_code == 204
    )
    club.send(club.table("duel", ana, ben), ana, engine.SetCode(1, "ROGY"))
    return browser


@pytest.mark.parametrize(
    ("status", "delivered"), [(429, True), (500, True), (404, False), (410, False), (307, False)]
)
def test_a_busy_service_is_tried_again_and_a_dead_address_dropped(club, service, status, delivered):
    service.statuses = [status]
    subscribed_rival(club, service)
    for wait in (0, 2):
        run_due(club.now + wait, ["push"])
    assert service.paths == ["/send/abc"] * (1 + delivered)
    assert bool(service.messages) == models.PushSubscription.objects.exists() == delivered
    assert not models.Job.objects.filter(kind="push").exists()


def test_signing_out_ends_the_subscription_and_what_was_on_its_way(club, service):
    subscribed_rival(club, service).post("/account/sign-out")
    run_due(club.now, ["push"])
    assert (service.paths, models.PushSubscription.objects.exists()) == ([], False)


@pytest.mark.parametrize(
    ("endpoint", "accepted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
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
