"""A club whose members are on different processes."""

from uuid import uuid4

import httpx
import pytest

from games.live.outbox import RECONNECT
from tests.cluster.crowd import through
from tests.cluster.test_leagues import LEAD
from tests.support.clients import TIMEOUT

pytestmark = pytest.mark.slow


def test_a_match_a_card_and_a_removal_reach_the_other_process(pair):
    ana, ben = pair[0].guest(), through(pair[1], pair[0].guest())
    pair[0].manage("shell", "-v0", "-c", LEAD.format(player=ana.id, name=uuid4().hex[:12]))
    club = ana.ok("POST", "/clubs", json={"name": "Office"})
    address = f"/clubs/{club['id']}"
    ben.ok("POST", "/clubs/join", json={"code": club["join_code"]})

    (zoe,) = ana.ok("POST", f"{address}/members", json={"names": ["Zoe"]})["members"]
    with httpx.Client(trust_env=False, timeout=TIMEOUT) as browser:
        browser.get(f"{pair[1].url}/card")
        form = {"code": zoe["card"], "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert browser.post(f"{pair[1].url}/card", data=form).headers["location"] == address
        assert browser.get(f"{pair[0].url}/api/v1/me").json()["player"]["id"] == zoe["player"]
        assert ana.request("DELETE", f"{address}/members/{zoe['player']}").status_code == 204
        assert browser.get(f"{pair[1].url}/api/v1{address}").status_code in (401, 404)

    body = {"name": "Winter", "ends": "2999-01-01", "mode": "swap"}
    league = ana.ok("POST", f"{address}/leagues", json=body)["id"]
    with ben.connect("/ws/inbox") as inbox:
        inbox.next("inbox")
        game = ana.ok("POST", f"/leagues/{league}/matches", json={"player": ben.id})["id"]
        inbox.next("inbox", lambda frame: game in str(frame))
    with ben.socket(game) as playing:
        playing.state()
        if ben.state(game)["status"] == "waiting":
            assert playing.command("join")["type"] == "ack"
        version = ana.send(game, "set_code", round=1, code="ROGY")["version"]
        playing.state(lambda state: state["version"] >= version)

        assert ana.request("DELETE", f"{address}/members/{ben.id}").status_code == 204
        assert playing.close_code() == RECONNECT
    assert ben.request("GET", f"/leagues/{league}").status_code == 404
