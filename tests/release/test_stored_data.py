"""A database as the first release stored it must open, whole, in every later one.

format-1.sql is that database, and format-1.json what it must still answer. Never edit either,
nor format-1-session.json, which is the session of an account that signed in to it.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx

from tests.support.clients import Client
from tests.support.server import Server

HERE = Path(__file__).parent
KNOWN = json.loads((HERE / "format-1.json").read_text("utf-8"))
SESSION = json.loads((HERE / "format-1-session.json").read_text("utf-8"))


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
    (tmp_path / "data").mkdir(exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "data" / "mastermind.sqlite3")) as database:
        database.executescript((HERE / "format-1.sql").read_text("utf-8"))
        row = SESSION["key"], SESSION["data"]
        with database:
            database.execute("INSERT INTO django_session VALUES (?, ?, '2126-01-01 00:00:00')", row)
    with server:
        signed_in_before = Client(server)
        signed_in_before.headers = {"Cookie": f"sessionid={SESSION['key']}"}
        assert signed_in_before.ok("GET", "/me")["player"]["name"] == "Ann"
        assert signed_in_before.state("69q8k9p2btsn")["voided"]
        for table, rows in KNOWN["rows"].items():
            assert server.sql(f"SELECT count(*) FROM {table}")[0][0] >= rows > 0, table
        ann = Client(server, KNOWN["token"])
        for path, known in KNOWN["answers"].items():
            assert narrowed(ann.ok("GET", path), known) == known

        guest = Client(server)
        guest.headers = {"Cookie": f"sessionid={KNOWN['guest']['session']}"}
        with guest.socket(KNOWN["guest"]["playing"]) as socket:
            assert [item["kind"] for item in guest.ok("GET", "/me/inbox")["items"]] == ["your_move"]
            assert socket.command("guess", round=1, row=2, code="BYRY")["type"] == "ack"
            assert socket.state()["rounds"][0]["boards"][0]["status"] == "solved"

        with signed_in(server, "/account/sign-in", "Ann") as browser:
            assert "Björn 名" in browser.get("/players/me", follow_redirects=True).text
        with signed_in(server, "/admin/login/", "staff") as browser:
            for page in ("report/1", "flag/1", "staffaction/1", f"player/{KNOWN['guest']['id']}"):
                assert browser.get(f"/admin/games/{page}/change/").status_code == 200
