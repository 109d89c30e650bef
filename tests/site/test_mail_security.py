"""The mail server's password never crosses a network in clear."""

import pytest

from mastermind_site import environment


@pytest.mark.parametrize(
    ("url", "protection"),
    [
        ("smtp://me:hunter2@mail.example.org:587", {"TLS"}),
        ("smtp://me:hunter2@192.168.1.9:25", {"TLS"}),
        ("smtp://me:hunter2@localhost.example.org", {"TLS"}),
        ("smtp://me:hunter2@mail.example.org:587?EMAIL_USE_TLS=0", {"TLS"}),
        ("smtp://me:hunter2@mail.example.org:465", {"SSL"}),
        ("smtp+ssl://me:hunter2@mail.example.org:2465", {"SSL"}),
        ("smtp+tls://me:hunter2@localhost:587", {"TLS"}),
        ("smtp://me:hunter2@localhost:25", set()),
        ("smtp://me:hunter2@127.0.0.1:25", set()),
        ("smtp://me:hunter2@[::1]:25", set()),
        ("smtp://relay.example.org:25", set()),
    ],
)
def test_a_password_needs_tls_except_on_loopback(monkeypatch, url, protection):
    monkeypatch.setenv("SETTING", url)
    config = environment.email("SETTING")
    assert {kind for kind in ("TLS", "SSL") if config.get(f"EMAIL_USE_{kind}")} == protection
