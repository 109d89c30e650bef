"""A database as any release stored it must open, whole, in every later one.

format-N.sql is such a database, and format-N.json what it must still answer. Never edit either,
nor format-1-session.json, which is the session of an account that signed in to the first.
Their keys, tokens and passwords were made for these tests, and open nothing else.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from django.core import signing

from tests.support.clients import Client, eventually
from tests.support.puzzles import answer_to
from tests.support.server import Server

HERE = Path(__file__).parent
KNOWN = json.loads((HERE / "format-1.json").read_text("utf-8"))
SESSION = json.loads((HERE / "format-1-session.json").read_text("utf-8"))
YEAR = 365 * 24 * 60 * 60


def load(server, sample):
    (server.directory / "data").mkdir(exist_ok=True)
    with closing(sqlite3.connect(server.directory / "data" / "mastermind.sqlite3")) as database:
        database.executescript((HERE / sample).read_text("utf-8"))


def with_session(server, key):
    browser = Client(server)
    csrf = "c" * 32
    browser.headers = {"Cookie": f"sessionid={key}; csrftoken={csrf}", "X-CSRFToken": csrf}
    # The site answers with the same session under its own name, which is enough from then on.
    me = server.http.get(f"{server.url}/api/v1/me", headers=browser.headers)
    ((name, value),) = me.cookies.items()
    assert (me.status_code, name.startswith("sessionid_"), value) == (200, True, key)
    browser.headers["Cookie"] = f"{name}={key}; csrftoken={csrf}"
    server.http.cookies.clear()
    return browser


def narrowed(answer, known):
    """The answer without whatever fields have been added since."""
    if isinstance(known, dict):
        return {name: narrowed(answer[name], value) for name, value in known.items()}
    if isinstance(known, list):
        return [narrowed(*pair) for pair in zip(answer, known, strict=True)]
    return answer


def signed_in(server, path, name):
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
    token = browser.get(path).cookies["csrftoken"]
    form = {"username": name, "password": KNOWN["password"], "csrfmiddlewaretoken": token}
    assert browser.post(path, data=form).status_code == 302
    return closing(browser)


def test_the_first_format_migrates_and_reads_whole(tmp_path):
    server = Server(tmp_path, env={"SECRET_KEY": KNOWN["secret_key"]})
    load(server, "format-1.sql")
    row = SESSION["key"], SESSION["data"]
    server.sql("INSERT INTO django_session VALUES (?, ?, '2126-01-01 00:00:00')", *row)
    with server:
        signed_in_before = with_session(server, SESSION["key"])
        assert signed_in_before.ok("GET", "/me")["player"]["name"] == "Ann"
        assert signed_in_before.state("69q8k9p2btsn")["voided"]
        for table, rows in KNOWN["rows"].items():
            assert server.sql(f"SELECT count(*) FROM {table}")[0][0] >= rows > 0, table
        ann = Client(server, KNOWN["token"])
        for path, known in KNOWN["answers"].items():
            assert narrowed(ann.ok("GET", path), known) == known

        guest = with_session(server, KNOWN["guest"]["session"])
        with guest.socket(KNOWN["guest"]["playing"]) as socket:
            assert [item["kind"] for item in guest.ok("GET", "/me/inbox")["items"]] == ["your_move"]
            assert socket.command("guess", round=1, row=2, code="BYRY")["type"] == "ack"
            assert socket.state()["rounds"][0]["boards"][0]["status"] == "solved"

        with signed_in(server, "/account/sign-in", "Ann") as browser:
            assert "Björn 名" in browser.get("/players/me", follow_redirects=True).text
        with signed_in(server, "/admin/login/", "staff") as browser:
            for page in ("report/1", "flag/1", "staffaction/1", f"player/{KNOWN['guest']['id']}"):
                assert browser.get(f"/admin/games/{page}/change/").status_code == 200


@pytest.mark.slow
def test_a_guest_of_the_second_format_is_still_signed_in(tmp_path):
    """The sample holds no guest's session, so this one is signed as that release signed them."""
    known = json.loads((HERE / "format-2.json").read_text("utf-8"))
    server = Server(tmp_path, env={"SECRET_KEY": known["secret_key"]})
    load(server, "format-2.sql")
    ((guest,),) = server.sql("SELECT id FROM games_player WHERE user_id IS NULL")
    salt = "django.contrib.sessions.SessionStore"
    data = signing.dumps({"guest": guest}, known["secret_key"], salt, compress=True)
    server.sql("INSERT INTO django_session VALUES (?, ?, '2126-01-01 00:00:00')", "g" * 32, data)
    with server:
        assert with_session(server, "g" * 32).ok("GET", "/me")["player"]["id"] == guest


def test_the_second_format_reads_whole_and_carries_on(tmp_path):
    known = json.loads((HERE / "format-2.json").read_text("utf-8"))
    server = Server(tmp_path, movable_clock=True, env={"SECRET_KEY": known["secret_key"]})
    load(server, "format-2.sql")
    # However long it has lain, the time is given back, so nothing in it has lapsed.
    server.advance(YEAR)
    with server:
        ann, bo = with_session(server, known["session"]), Client(server, known["token"])
        for player, answers in ((ann, known["account"]), (bo, known["guest"])):
            for path, answer in answers.items():
                assert narrowed(player.ok("GET", path), answer) == answer, path

        swap = known["slow"]
        bo.send(swap, "join")
        bo.send(swap, "set_code", round=1, code="ROGY")
        state = bo.send(swap, "guess", round=1, row=1, code="BYRY")
        assert state["rounds"][0]["boards"][1]["status"] == "solved"

        party = f"/parties/{known['party']}"
        assert server.guest().ok("POST", "/parties/join", json={"pin": known["pin"]})["you"]
        ann.ok("POST", f"{party}/commands", json={"type": "next", "round": 2, "code": "GGBB"})
        server.advance(3)
        eventually(lambda: bo.ok("GET", party)["phase"] == "breaking")
        bo.send(bo.ok("GET", party)["you"]["game"], "guess", round=1, row=1, code="GGBB")
        ann.ok("POST", f"{party}/commands", json={"type": "finish"})
        assert bo.ok("GET", party)["you"]["points"] == 11 + 12

        puzzle = ann.ok("POST", "/puzzles/next", json={})
        assert puzzle["id"] == known["puzzle"]
        result = ann.ok("POST", f"/puzzles/{puzzle['id']}/answer", json={"code": answer_to(puzzle)})
        assert result["solved"]
        assert puzzle["lesson"]
        assert result["player"] == {**puzzle["player"], "change": None}
