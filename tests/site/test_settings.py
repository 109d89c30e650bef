"""The operator's settings, and what stops a start."""

import socket
import stat

import pytest

from mastermind_site import addresses, data_dir, environment
from tests.support.server import Server, free_port


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (lambda name: environment.switch(name, default=True), "maybe"),
        (environment.origin, "play.example.org"),
        (environment.origin, "ftp://play.example.org"),
        (environment.origin, "https://example.org/play"),
        (environment.origin, "https://example.org:port"),
        (environment.origin, "https://"),
        (environment.networks, "127.0.0.1, proxy"),
        (environment.redis_url, "localhost:6379"),
        (environment.redis_url, "redis://:hunter2@host:port"),
        (environment.redis_url, "redis://host?colour=red"),
        (environment.email, "pigeon://me:hunter2@host"),
        (lambda name: environment.database(name, None), "mysql://me:hunter2@host/db"),
        (lambda name: environment.database(name, None), "postgresql://me:hunter2@host"),
        (lambda name: environment.database(name, None), "postgresql://me:hunter2@host:port/db"),
        (data_dir.prepare, "/dev/null/data"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(monkeypatch, read, value):
    monkeypatch.setenv("SETTING", value)
    with pytest.raises(SystemExit) as stopped:
        read("SETTING")
    (line,) = stopped.value.code.splitlines()
    assert "SETTING" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Play.Example.org:443/ ", "https://play.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_address_is_read_as_browsers_write_it(monkeypatch, typed, origin):
    monkeypatch.setenv("SETTING", typed)
    assert environment.origin("SETTING") == origin


def test_only_the_owner_can_read_the_key_and_the_games(monkeypatch, tmp_path):
    monkeypatch.setenv("SETTING", str(tmp_path))
    key = data_dir.secret_key(data_dir.prepare("SETTING"))
    (tmp_path / "secret_key").chmod(0o644)
    assert data_dir.secret_key(data_dir.prepare("SETTING")) == key
    assert len(key) >= 50
    for name in ("secret_key", data_dir.DATABASE_FILE):
        assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("setting", "url"),
    [
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{}"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:{}/games"),
    ],
)
@pytest.mark.slow
def test_an_unreachable_server_stops_the_start(tmp_path, setting, url):
    done = Server(tmp_path).run("serve", "--port", "0", env={setting: url.format(free_port())})
    (line,) = done.stderr.splitlines()
    assert (done.returncode, setting in line, "hunter2" in line) == (1, True, False)


def test_a_port_in_use_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = str(holder.getsockname()[1])
        done = Server(tmp_path).run("serve", "--port", port)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, port in line, "in use" in line) == (1, True, True)


@pytest.mark.slow
def test_an_https_site_passes_the_deployment_checks(tmp_path):
    site = Server(tmp_path, env={"MASTERMIND_URL": "https://play.example.org"})
    assert "no issues (2 silenced)" in site.manage("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.slow
def test_an_https_site_asks_nothing_of_its_subdomains(tmp_path):
    env = {"MASTERMIND_URL": "https://play.example.org", "MASTERMIND_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path, env=env) as site:
        proxied = {"Host": "play.example.org", "X-Forwarded-Proto": "https"}
        page = site.http.get(f"{site.url}/rules", headers=proxied)
    assert page.headers["Strict-Transport-Security"] == "max-age=2592000"


def test_listening_everywhere_answers_to_this_machines_names():
    assert addresses.for_other_devices("127.0.0.1") == []
    elsewhere = addresses.for_other_devices("0.0.0.0")
    assert "127.0.0.1" not in elsewhere
    assert {socket.gethostname().lower(), *elsewhere} <= set(addresses.answers_to("0.0.0.0"))
