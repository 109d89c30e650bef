"""Deadlines, absence, and the time that a server gives back."""

import pytest
from django.db import transaction

from games import models, store
from games.engine import Claim, Ready, Start
from games.engine.timers import wakes_at
from games.play.actions import commands, deadlines
from games.play.actions.commands import Move
from games.play.actions.reading import read_game
from games.runtime.clock import as_datetime
from games.store import downtime
from tests.support.actions import guest, table
from tests.support.tables import START
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def countdown():
    game, host = table("race", guest(), clock=60)
    return commands.perform(Move(game.id, host, Start()), START), host


def test_a_deadline_is_settled_by_the_timer_a_read_or_even_a_refused_command():
    (timed, _), (read, _), (refused, host) = countdown(), countdown(), countdown()
    deadlines.settle_due(START + 2.9)
    assert not models.Round.objects.filter(phase="breaking").exists()
    read_game(read.id, None, START + 3)
    assert (
        commands.perform_all([Move(refused.id, host, Ready(9))], START + 3)[0].code == "wrong_phase"
    )
    assert models.Round.objects.get(phase="countdown").game_id == timed.id
    deadlines.settle_due(START + 3)
    assert models.Round.objects.filter(phase="breaking").count() == 3


def test_downtime_is_given_back_once_and_before_any_deadline_is_settled():
    game, _ = countdown()
    for second in (0, 1, 2):
        downtime.beat(START + second)
    assert store.load_one(game.id) == game
    at_once(lambda _: deadlines.settle_due(START + 502), range(4))
    after = read_game(game.id, None, START + 502)[0]
    assert (after.rounds[0].phase, wakes_at(after)) == ("countdown", START + 503)
    assert (after.version, after.expires_at) == (game.version + 1, game.expires_at + 500)


def test_downtime_is_still_owed_if_giving_it_back_was_rolled_back():
    game, _ = countdown()
    downtime.beat(START)
    with transaction.atomic():
        downtime.catch_up(START + 500)
        transaction.set_rollback(True)
    deadlines.settle_due(START + 500)
    assert store.load_one(game.id).rounds[0].phase == "countdown"


def test_absence_counts_from_the_last_request_and_the_servers_start():
    game, maker = table("duel", breaker := guest())

    def claim(second):
        return getattr(
            commands.perform_all([Move(game.id, breaker, Claim())], START + second)[0], "code", "ok"
        )

    read_game(game.id, maker.id, START + 30)
    assert claim(89) == "too_early"
    models.Heartbeat.objects.create(
        pk=1, at=as_datetime(START + 50), up_since=as_datetime(START + 50)
    )
    assert (claim(109), claim(110)) == ("too_early", "ok")
