"""A league that two processes serve."""

from uuid import uuid4

import pytest

from tests.cluster.crowd import through
from tests.support.clients import eventually
from tests.support.threads import at_once

LEAD = """
from django.contrib.auth.models import User
from games.accounts.actions.users import sign_up
from games.runtime import clock
sign_up(Player.objects.get(id="{player}"), "{name}", User(), clock.now())
"""


@pytest.mark.slow
def test_a_pair_who_tap_at_once_have_one_match_and_their_league_ends_once(pair):
    ana, ben = pair[0].guest(), through(pair[1], pair[0].guest())
    pair[0].manage("shell", "-v0", "-c", LEAD.format(player=ana.id, name=uuid4().hex[:12]))
    club = ana.ok("POST", "/clubs", json={"name": "Office"})
    ben.ok("POST", "/clubs/join", json={"code": club["join_code"]})
    body = {"name": "Winter", "ends": "2999-01-01", "mode": "swap"}
    league = ana.ok("POST", f"/clubs/{club['id']}/leagues", json=body)["id"]

    def ask(players):
        return players[0].request(
            "POST", f"/leagues/{league}/matches", json={"player": players[1].id}
        )

    answers = at_once(ask, [(ana, ben), (ben, ana)] * 2)
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
    (game,) = {answer.json()["id"] for answer in answers}

    # The league's dates are moved into the past, and then its job and two readers all end it.
    pair[0].sql("UPDATE games_leaguematch SET waiting_since = '2020-01-01' WHERE game_id = ?", game)
    pair[0].sql("UPDATE games_league SET ends = '2020-02-01' WHERE id = ?", league)
    pair[0].sql("UPDATE games_job SET run_at = '2020-02-03' WHERE subject = ?", league)
    first, second = at_once(lambda player: player.ok("GET", f"/leagues/{league}"), [ana, ben])
    assert first == second
    assert (first["ended"], [line["points"] for line in first["table"]]) == (True, [2, 0])
    assert ben.state(game)["status"] == "aborted"
    eventually(lambda: not pair[0].sql("SELECT 1 FROM games_job WHERE subject = ?", league))
