"""The third format: chases, tie-breaks, calls, programs, clubs, entry links and timed bans.

Never edit format-3.sql or format-3.json. The server's clock is set from the time at which they were
saved, and their sessions last until 2126, so today's date plays no part.
"""

import json
import time
from contextlib import closing

import httpx
import pytest

from tests.release.test_stored_data import HERE, YEAR, load, narrowed, with_session
from tests.support.clients import Client, eventually
from tests.support.server import Server

pytestmark = pytest.mark.slow

KNOWN = json.loads((HERE / "format-3.json").read_text("utf-8"))
PARTY, LEAGUE = f"/parties/{KNOWN['party']}", f"/leagues/{KNOWN['league']}"


def after(seconds, directory):
    server = Server(directory, movable_clock=True, env={"SECRET_KEY": KNOWN["secret_key"]})
    load(server, "format-3.sql")
    server.advance(KNOWN["saved_at"] + seconds - time.time())
    return server


def assert_answers(player, answers):
    for path, known in answers.items():
        assert narrowed(player.ok("GET", path), known) == known, path


def is_banned(server):
    return server.sql("SELECT banned FROM games_player WHERE id = ?", KNOWN["banned"]) == [(1,)]


def use_entry_link(server):
    """Return how many people the link has let in, once one more has tried it."""
    server.spectator().request("POST", "/guests", json={"entry": KNOWN["entry"]})
    return server.sql("SELECT used FROM games_entrylink")[0][0]


def crack(player, game, row, code):
    return player.send(game, "guess", round=1, row=row, code=code)


def read_and_play_on(server):
    """Check what does not depend on the date, and return the club's leader and two members."""
    ann, cy, zoe = (with_session(server, key) for key in KNOWN["sessions"].values())
    anns_phone, bo, program = (Client(server, token) for token in KNOWN["tokens"].values())
    assert_answers(ann, KNOWN["answers"]["ann"])
    assert_answers(cy, KNOWN["answers"]["cy"])

    chase = KNOWN["chase"]
    assert bo.state(chase)["rounds"][0]["secret"] is None
    # A guess waits for its answer. Staying gives the same keys if the time to answer has run out.
    anns_phone.send(chase, "answer", round=1, row=2, code="ROYG")
    crack(bo, chase, 3, "ROYG")
    state = anns_phone.send(chase, "answer", round=1, row=3, code="ROYG")
    (board,) = state["rounds"][0]["boards"]
    assert (state["status"], board["trail"]) == ("finished", ["ROYG"] * 3)
    assert [(row["exact"], row["misplaced"]) for row in board["rows"]] == [(2, 2), (0, 2), (4, 0)]
    assert program.create(mode="solo")["seats"][0]["program"]

    assert crack(zoe, zoe.ok("GET", PARTY)["you"]["game"], 2, "GGBB")["status"] == "finished"
    ann.ok("POST", f"{PARTY}/commands", json={"type": "finish"})
    assert zoe.ok("GET", PARTY)["you"]["points"] == 11

    with closing(httpx.Client(base_url=server.url, trust_env=False, timeout=30)) as tablet:
        token = tablet.get("/card").cookies["csrftoken"]
        tablet.post("/card", data={"code": KNOWN["card"], "csrfmiddlewaretoken": token})
        assert tablet.get("/api/v1/me").json()["player"]["name"] == "Zoë"
    return ann, bo, zoe


def test_the_next_day_it_reads_whole_and_everything_carries_on(tmp_path):
    with after(24 * 60 * 60, tmp_path) as server:
        for table, rows in KNOWN["rows"].items():
            assert server.sql(f"SELECT count(*) FROM {table}")[0][0] >= rows, table
        ann, bo, zoe = read_and_play_on(server)
        assert_answers(ann, KNOWN["answers_before_the_end"])
        assert is_banned(server)

        crack(bo, KNOWN["match"], 1, "BBPP")
        crack(zoe, KNOWN["match"], 2, "ROGY")
        eventually(lambda: ann.ok("GET", LEAGUE)["matches"][0]["status"] == "decided")
        assert ann.ok("GET", LEAGUE)["table"][0]["name"] == "Björn 名"
        crack(zoe, KNOWN["task_game"], 2, "YYBB")
        eventually(lambda: zoe.ok("GET", f"/tasks/{KNOWN['task']}")["own"]["done"])

        server.kill()
        server.env["MASTERMIND_PRIVATE"] = "on"
        server.start()
        assert use_entry_link(server) == 1


def test_years_later_its_games_carry_on_and_what_had_a_last_day_has_ended(tmp_path):
    with after(5 * YEAR, tmp_path) as server:
        ann, _, zoe = read_and_play_on(server)
        eventually(lambda: not is_banned(server))
        eventually(lambda: ann.ok("GET", LEAGUE)["ended"])
        assert not zoe.ok("GET", f"/tasks/{KNOWN['task']}")["open"]
