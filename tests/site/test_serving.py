"""The same application under `mastermind serve`, plain daphne and uvicorn, with limits on."""

import json
import signal
import socket
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from games.access import limits
from tests.support.clients import TIMEOUT, eventually
from tests.support.games import breaking_duel, rows_of
from tests.support.server import Server

SLOW = pytest.mark.slow
APPLICATION = "mastermind_site.asgi:application"
OTHER_SERVERS = {"daphne": [APPLICATION], "uvicorn": [APPLICATION, "--no-proxy-headers"]}


@pytest.fixture(
    scope="module", params=["serve", *(pytest.param(name, marks=SLOW) for name in OTHER_SERVERS)]
)
def site(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("site"), env={"MASTERMIND_RATE_LIMITS": "on"})
    if request.param in OTHER_SERVERS:
        server.command = [sys.executable, "-m", request.param]
        server.arguments = OTHER_SERVERS[request.param]
    # Too few files for the sockets below, unless the server asks for more.
    server.command = ["sh", "-c", 'ulimit -Sn 60; exec "$@"', "sh", *server.command]
    with server:
        yield server


@pytest.fixture
def interruptible():
    """A shell's background jobs ignore Ctrl-C, and hand that down to what they start."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def answer_to(server, request):
    with socket.create_connection(("127.0.0.1", server.port), TIMEOUT) as raw:
        raw.sendall(request)
        return int(raw.recv(4096).split()[1])


def test_pages_files_and_play_work(site):
    game, maker, breaker = breaking_duel(site)
    with maker.socket(game) as watching, breaker.socket(game) as playing:
        assert playing.command("guess", round=1, row=1, code="PPPP")["type"] == "ack"
        assert watching.state(rows_of)
    home = site.http.get(site.url)
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    assert site.http.get(f"{site.url}/favicon.ico", follow_redirects=True).status_code == 200
    assert site.health() == (200, {"database": "ok"})


def test_a_flood_is_refused_and_then_closed(site):
    game, _, breaker = breaking_duel(site)
    with breaker.socket(game) as flooding:
        flooding.state()
        with suppress(ConnectionClosed):
            for number in range(900):
                flooding.send("ping", id=number)
        assert flooding.close_code() == 1008
    refusals = {frame["error"]["code"] for frame in flooding.frames if frame["type"] == "error"}
    assert refusals == {"rate_limited"}


def test_an_oversized_frame_is_closed_as_too_big(site):
    game, _, breaker = breaking_duel(site)
    with breaker.socket(game) as sending:
        sending.state()
        sending.raw.send("x" * 9000)
        assert sending.close_code() == 1009


def test_one_player_has_only_so_many_sockets(site):
    game, maker, breaker = breaking_duel(site)
    with ExitStack() as held:
        for _ in range(limits.SOCKETS_PER_PLAYER):
            held.enter_context(maker.socket(game)).state()
        assert held.enter_context(maker.socket(game)).close_code() == 1008
        assert held.enter_context(breaker.socket(game)).state()["you"] == 1


@pytest.mark.parametrize("size", [8 * 1024 + 1, 2_000_000])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(site, size, chunked):
    body = b" " * size
    refused = site.spectator().request("POST", "/guests", content=iter([body]) if chunked else body)
    assert (refused.status_code, refused.json()["error"]["code"]) == (413, "too_large")


def test_a_huge_body_is_refused_before_it_is_sent(site):
    request = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999999\r\n\r\n"
    assert answer_to(site, request) == 413


def test_a_form_may_be_larger_than_an_api_call(site):
    form = {"csrfmiddlewaretoken": "a" * 32, "username": "x", "unused": "x" * 50_000}
    headers = {"Cookie": "csrftoken=" + "a" * 32}
    assert site.http.post(f"{site.url}/admin/login/", data=form, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "headers", "status", "code"),
    [
        ("DELETE", "/games", {}, 405, "method_not_allowed"),
        ("POST", "/nowhere", {}, 404, "not_found"),
        ("GET", "/games?cursor=%00", {}, 400, "bad_request"),
        ("GET", "/games?" + "a=1&" * 1001, {}, 400, "bad_request"),
        ("GET", "/games", {"Host": "elsewhere.example"}, 400, "bad_request"),
        ("GET", "/me", {"Cookie": r'sessionid="\000aaaaaaaaaa"'}, 401, "unauthenticated"),
        ("GET", "/me", {"Daphne-Root-Path": b"/\xff"}, 401, "unauthenticated"),
    ],
    ids=["method", "route", "nul", "fields", "host", "cookie", "root"],
)
def test_an_odd_request_gets_a_named_refusal(site, method, path, headers, status, code):
    refused = site.http.request(method, f"{site.url}/api/v1{path}", headers=headers)
    assert (refused.status_code, refused.json()["error"]["code"]) == (status, code)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's file size.")
@pytest.mark.slow
def test_a_full_disk_is_an_outage_and_ctrl_c_a_clean_stop(interruptible, own_server):
    game, _, breaker = breaking_duel(own_server)
    process = psutil.Process(own_server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    guess = {"round": 1, "row": 1, "code": "PPPP"}
    with breaker.socket(game) as playing:
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, roomy[1]))
        assert playing.command("guess", **guess)["error"]["code"] == "unavailable"
        assert breaker.attempt(game, "guess", **guess).status_code == 503
        assert rows_of(breaker.state(game)) == []
        eventually(lambda: own_server.health() == (503, {"database": "down"}))
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert playing.command("guess", **guess)["type"] == "ack"
        assert len(rows_of(playing.state())) == 1
        eventually(lambda: own_server.health()[0] == 200)

        own_server.process.send_signal(signal.SIGINT)
        assert playing.close_code() == 1012
    assert own_server.process.wait(TIMEOUT) == 0
    assert "manage createsuperuser" in own_server.log.read_text()


@SLOW
def test_a_stalled_reader_is_dropped_and_a_silent_one_kept(tmp_path):
    server = Server(tmp_path)
    impatient = (
        "import django; django.setup(); from mastermind_site import event_loop;"
        "event_loop.install(); import daphne.server; from mastermind_site import server, transport;"
        "import sys; transport.STALLED_AFTER = 1; server.run('127.0.0.1', int(sys.argv[-1]))"
    )
    server.command = [sys.executable, "-c", impatient]
    with server, socket.socket() as stalled:
        game, maker, breaker = breaking_duel(server)
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.settimeout(TIMEOUT)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /ws/games/{game} HTTP/1.1\r\nHost: localhost:{server.port}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        # Each of these earns a longer refusal, which is never read.
        text = json.dumps({"type": "?", "id": "x" * 64}).encode()
        frame = bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text

        def dropped():
            try:
                stalled.sendall(frame * 300)
            except ConnectionError:
                return True

        with maker.socket(game) as silent:
            silent.next("presence", lambda frame: frame["watchers"] == 1)
            eventually(dropped, timeout=120)
            breaker.send(game, "guess", round=1, row=1, code="PPPP")
            silent.next("presence", lambda frame: frame["watchers"] == 0)
            assert silent.state(rows_of)
