"""What would pile up on a site that is left running."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games import engine
from games.engine.refusals import RateLimited
from games.keeping.actions import expiring
from games.play.actions import commands
from games.play.limits import spend_game
from games.play.queries import unfinished
from tests.support.clients import eventually
from tests.support.games import wrong_code
from tests.support.visitors import secret_of

DAY = 24 * 60 * 60


def test_expired_sessions_go_in_batches_and_others_stay(db, monkeypatch):
    monkeypatch.setattr(expiring, "BATCH", 2)
    for key, days in {"a": -400, "b": -2, "c": -1, "live": 1}.items():
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days))
    assert [expiring.delete_expired(0), expiring.delete_expired(0)] == [True, False]
    assert Session.objects.get().pk == "live"


@pytest.mark.slow
def test_a_server_deletes_expired_sessions_unasked(own_server):
    own_server.http.get(own_server.url)
    csrf = {"X-CSRFToken": own_server.http.cookies["csrftoken"]}
    own_server.http.post(f"{own_server.url}/api/v1/games", json={"mode": "solo"}, headers=csrf)
    (live,) = own_server.sql("SELECT session_key FROM django_session")
    own_server.kill()
    for number in range(expiring.BATCH + 1):
        own_server.sql("INSERT INTO django_session VALUES (?, '', '2020-01-01')", str(number))
    own_server.start()
    eventually(lambda: own_server.sql("SELECT session_key FROM django_session") == [live])


def test_a_solo_game_stops_counting_after_a_day_untouched(club, settings, monkeypatch):
    ada = club.guest()
    left, played = (club.table("solo", ada) for _ in range(2))
    commands.create_game(ada.person, engine.choose_options("duel", pace="slow"), club.now)
    settings.RATE_LIMITS = True
    monkeypatch.setattr("games.play.limits.OPEN_GAMES", 3)
    club.now += DAY - 60
    with pytest.raises(RateLimited, match="3 unfinished"):
        spend_game(ada.id)

    club.guess(played, ada, wrong_code(secret_of(played.id)))
    club.now += 60
    assert unfinished.count(ada.id, club.now) == 2
    spend_game(ada.id)
    assert not club.guess(left, ada, wrong_code(secret_of(left.id))).ended
    assert unfinished.count(ada.id, club.now) == 3
