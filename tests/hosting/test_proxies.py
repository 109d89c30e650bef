"""A match over HTTPS, through each documented proxy, across a restart."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import httpx
import pytest

from tests.hosting.proxies import Caddy, Nginx, documented
from tests.support.clients import TIMEOUT, Client
from tests.support.games import rows_of
from tests.support.server import ROOT, Server, free_port
from tests.web.test_api_page import BOT

pytestmark = pytest.mark.slow


def server_behind(proxy, tmp_path):
    changes = {"https://play.example.org": proxy.url, "/var/lib/mastermind": f"{tmp_path}/data"}
    lines = documented("mastermind.env", changes).splitlines()
    env = dict(line.split("=") for line in lines if not line.startswith("#"))
    return Server(tmp_path, env=env | {"MASTERMIND_RATE_LIMITS": "on"})


@pytest.mark.parametrize("kind", [Caddy, Nginx])
def test_a_match_across_a_restart(kind, tmp_path):
    proxy = kind(tmp_path / "proxy")
    server = server_behind(proxy, tmp_path)
    with server, proxy.start(server.port):
        # One player is a browser, with its cookies and its Origin, and the other a program.
        home = proxy.http.get(proxy.url)
        ann = Client(proxy)
        ann.headers = {"Origin": proxy.url, "X-CSRFToken": home.cookies["csrftoken"]}
        game = ann.create(mode="duel", rounds=2)["id"]
        ann.headers["Cookie"] = "; ".join(map("=".join, proxy.http.cookies.items()))
        bob = Client(proxy, **Client(proxy).ok("POST", "/guests"))
        bob.send(game, "join")
        ann.send(game, "set_code", round=1, code="ROGY")
        with ann.socket(game, ssl=proxy.tls) as maker, bob.socket(game, ssl=proxy.tls) as breaker:
            assert breaker.command("guess", round=1, row=1, code="PPPP")["type"] == "ack"
            assert maker.state(rows_of)["you"] == 0
            server.process.terminate()
            assert maker.close_code() == 1012
        assert server.process.wait(30) == 0
        for _ in range(3):
            with suppress(httpx.ReadTimeout):
                proxy.http.get(f"{proxy.url}/account/reset/MQ/private-token", timeout=0.5)

        server.start()
        assert proxy.http.get(f"{proxy.url}/healthz").status_code == 200
        with ann.socket(game, ssl=proxy.tls) as first, bob.socket(game, ssl=proxy.tls) as second:
            for socket, command, fields in [
                (second, "guess", {"round": 1, "row": 2, "code": "ROGY"}),
                (first, "ready", {"round": 2}),
                (second, "ready", {"round": 2}),
                (second, "set_code", {"round": 2, "code": "GGBB"}),
                (first, "guess", {"round": 2, "row": 1, "code": "GGBB"}),
            ]:
                assert socket.command(command, **fields)["type"] == "ack"
            assert second.state(lambda state: state["status"] == "finished")["winners"] == [0]
    assert "private-token" not in proxy.log.read_text()
    assert "WARNING" not in server.log.read_text()


def test_both_documented_bots_play_over_https(tmp_path):
    proxy = Caddy(tmp_path / "proxy")
    with server_behind(proxy, tmp_path) as server, proxy.start(server.port):
        ann = Client(proxy, **Client(proxy).ok("POST", "/guests"))
        env = {"SSL_CERT_FILE": proxy.directory / proxy.authority}
        for bot in (["-c", BOT], [ROOT / "examples" / "bot.py"]):
            game = ann.create(mode="duel", rounds=1, rows=20)["id"]
            ann.send(game, "set_code", round=1, code="ROGY")
            command = [sys.executable, *bot, f"{proxy.url}/g/{game}"]
            assert subprocess.check_output(command, env=env, timeout=TIMEOUT) == b"I won.\n"


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(str(self.server.server_port).encode())


@contextmanager
def upstream():
    with HTTPServer(("127.0.0.1", 0), SaysItsPort) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.mark.parametrize("kind", [Caddy, Nginx])
def test_a_game_keeps_to_one_process_that_is_up(kind, tmp_path):
    with upstream() as a, upstream() as b, kind(tmp_path / "proxy").start(a, b) as proxy:

        def reached(*paths):
            return {int(proxy.http.get(proxy.url + path).text) for path in paths}

        games = [
            reached(f"/g/x{n}", f"/ws/games/x{n}?changes=1", f"/api/v1/games/x{n}/commands")
            for n in range(30)
        ]
        assert {len(ports) for ports in games} == {1}
        assert set().union(*games) == reached(*["/"] * 30) == {a, b}
    with upstream() as a, kind(tmp_path / "second").start(a, free_port()) as proxy:
        assert reached(*(f"/g/x{n}" for n in range(12))) == {a}
