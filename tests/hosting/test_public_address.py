"""Links that are handed on lead to the site from another device."""

import pytest

from games.runtime import public_address

NETWORK, PUBLIC = "http://192.168.1.20:8000", "https://play.example.org"


@pytest.mark.parametrize(
    ("public", "on_network", "host", "client", "origin"),
    [
        (PUBLIC, NETWORK, "127.0.0.1:8000", "127.0.0.1", PUBLIC),
        ("", NETWORK, "localhost:8000", "127.0.0.1", NETWORK),
        ("", NETWORK, "laptop.local:8000", "192.168.1.31", "http://laptop.local:8000"),
        ("", NETWORK, "localhost:8000", "172.17.0.1", "http://localhost:8000"),
        ("", "", "[::1]:8000", "::1", "http://[::1]:8000"),
    ],
)
def test_the_origin(settings, monkeypatch, rf, public, on_network, host, client, origin):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = public, ["*"]
    monkeypatch.setattr(public_address, "on_network", on_network)
    request = rf.get("/", HTTP_HOST=host, REMOTE_ADDR=client)
    assert public_address.link(request, "/g/x") == f"{origin}/g/x"
    assert public_address.is_local(origin) == (origin.endswith(("localhost:8000", "]:8000")))
