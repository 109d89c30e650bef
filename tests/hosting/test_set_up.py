"""A wrong set-up is named at the start or in the log, with what to do about it."""

import re
import shutil
import socket
import sys
from contextlib import ExitStack, suppress
from ipaddress import ip_network

import httpx
import pytest
from typer.testing import CliRunner

from games.runtime import problems, public_address
from games.web.qr_codes import qr_code_of
from mastermind_site import addresses, edge, environment, greeting, release
from mastermind_site.cli import app
from tests.support import data_dirs
from tests.support.clients import eventually
from tests.support.server import Server

PUBLIC = "https://play.example.org"
FORWARDED = {"x-forwarded-for": "198.51.100.1", "x-forwarded-proto": "https"}


def sent(headers, kind="http"):
    encoded = [(name.encode(), text.encode()) for name, text in headers.items()]
    return edge.as_sent({"type": kind, "client": ("127.0.0.1", 1), "headers": encoded})


@pytest.mark.parametrize(
    ("public", "trusted", "headers", "remedy"),
    [
        (PUBLIC, True, FORWARDED, None),
        (PUBLIC, True, FORWARDED | {"host": "127.0.0.1:8000"}, None),
        ("", True, FORWARDED, None),
        (PUBLIC, False, FORWARDED, "MASTERMIND_TRUSTED_PROXIES"),
        (PUBLIC, True, {}, "X-Forwarded-For"),
        ("", True, FORWARDED | {"host": "127.0.0.1:8000"}, "MASTERMIND_URL"),
        ("", True, FORWARDED | {"host": "127.0.0.1:8000", "sec-fetch-site": "cross-site"}, None),
        (PUBLIC, True, FORWARDED | {"sec-websocket-key": "x"}, "Upgrade"),
    ],
)
def test_a_proxys_fault_is_logged_once(
    settings, monkeypatch, caplog, public, trusted, headers, remedy
):
    monkeypatch.setattr(problems, "_found", {})
    settings.PUBLIC_URL, settings.TRUSTED_PROXIES = public, [ip_network("127.0.0.1")] * trusted
    for _ in range(2):
        sent({"host": "play.example.org", "origin": PUBLIC} | headers)
    assert caplog.messages == problems.about(problems.PROXY)
    assert [remedy in advice for advice in caplog.messages] == [True] * bool(remedy)


@pytest.mark.parametrize("kind", ["http", "websocket"])
def test_a_proxys_own_password_is_not_taken_for_a_token(kind):
    assert sent({"authorization": "Basic YTpi"}, kind)["headers"] == []
    assert sent({"authorization": "Bearer mm_x"}, kind)["headers"]


def test_port_465_speaks_tls_from_the_start(monkeypatch):
    monkeypatch.setenv("SETTING", "smtp+tls://me:pw@mail.example.org:465")
    config = environment.email("SETTING")
    assert (config["EMAIL_USE_SSL"], config["EMAIL_USE_TLS"]) == (True, False)


def test_the_version():
    assert CliRunner().invoke(app, ["--version"]).output == f"mastermind {release.VERSION}\n"


def test_a_server_for_the_room_prints_a_qr_code(monkeypatch, settings):
    assert "--host 0.0.0.0" in greeting.lines("127.0.0.1", 8000, True)[1]
    monkeypatch.setattr(addresses, "for_other_devices", lambda host: ["192.168.1.20"])
    monkeypatch.setattr(public_address, "on_network", "http://192.168.1.20:8000")
    said = "\n".join(greeting.lines("0.0.0.0", 8000, True))
    assert str(settings.DATA_DIR) in said
    assert "scan this for http://192.168.1.20:8000/\n██" in said


def refusal(server, *arguments):
    done = server.run("serve", "--port", "0", *arguments)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    return line


@pytest.mark.slow
def test_a_wrong_url_and_a_second_server_are_refused(server):
    assert "--url must be" in refusal(server, "--url", "play.example.org")
    assert f"another server is using {server.directory}" in refusal(server)
    assert f"Its data is in {server.directory}" in server.log.read_text()


@pytest.mark.slow
def test_a_lost_key_is_not_replaced_in_silence(tmp_path):
    with Server(tmp_path) as server:
        token = server.http.get(server.url).cookies["csrftoken"]
        headers = {"X-CSRFToken": token}
        server.http.post(f"{server.url}/api/v1/games", json={"mode": "solo"}, headers=headers)
    (tmp_path / "data/secret_key").unlink()
    for _ in range(2):
        assert "manage sign_everyone_out" in refusal(server)
    server.manage("sign_everyone_out")
    with Server(tmp_path) as again:
        assert again.health()[0] == 200


@pytest.mark.slow
def test_old_code_does_not_start_on_a_newer_database(tmp_path):
    server = Server(tmp_path)
    data_dirs.fill(tmp_path / "data", database=True)
    server.sql("INSERT INTO django_migrations VALUES (999, 'games', '0999_x', '2040-01-01')")
    assert "newer release" in refusal(server)


@pytest.mark.slow
def test_where_sockets_are_few_the_rest_are_turned_away(tmp_path):
    server = Server(tmp_path)
    like_windows = (
        "import sys; from mastermind_site import event_loop; event_loop.install();"
        "from mastermind_site import server; server.MOST_CONNECTIONS = 10;"
        "server.run('127.0.0.1', int(sys.argv[-1]))"
    )
    server.command = [sys.executable, "-c", like_windows]
    with server:
        with ExitStack() as held:
            for _ in range(12):
                last = held.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            assert last.recv(1) == b""
        assert "turned away" in server.log.read_text()

        def answers():
            with suppress(httpx.TransportError):
                return server.health()[0] == 200

        eventually(answers)


def test_a_player_behind_a_wrong_proxy_is_not_told_to_allow_cookies(server):
    headers = {"Origin": PUBLIC, "X-CSRFToken": "a" * 32, "Cookie": "csrftoken=" + "a" * 32}
    refused = httpx.post(
        f"{server.url}/api/v1/games", json={"mode": "solo"}, headers=headers, trust_env=False
    )
    assert "Tell its host" in refused.json()["error"]["message"]


@pytest.mark.slow
def test_deleted_static_files_come_back_and_links_use_the_public_address(tmp_path):
    server = Server(tmp_path)
    server.arguments += ["--url", "http://play.example.org"]
    with server:
        home = server.http.get(server.url).text
        assert 'name="public-address" content="http://play.example.org"' in home
        picture = re.search(r'og:image" content="http://play.example.org(.*?)"', home)[1]
        game = server.guest().create(mode="duel")["id"]
        drawn = server.http.get(f"{server.url}/g/{game}/qr.svg").content
        assert drawn == qr_code_of(f"http://play.example.org/g/{game}").content

        shutil.rmtree(tmp_path / "data/static")
        assert server.http.get(server.url + picture).status_code == 200
        assert "collected again" in server.log.read_text()
        server.kill()
        (tmp_path / "data" / picture.lstrip("/")).unlink()
        assert server.start().http.get(server.url + picture).status_code == 200
