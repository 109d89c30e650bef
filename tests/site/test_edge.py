"""Whose word is taken for where a request came from, and what reaches the log."""

import logging
from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from mastermind_site import edge, logs


def seen(peer, **headers):
    sent = [(f"x-forwarded-{name}".encode(), text.encode()) for name, text in headers.items()]
    scope = edge.as_sent({"type": "http", "client": (peer, 1), "headers": sent})
    return scope["client"][0], scope["scheme"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("203.0.113.9", "198.51.100.1", ("203.0.113.9", "http")),
        ("10.0.0.1", "198.51.100.1", ("198.51.100.1", "https")),
        ("::ffff:10.0.0.1", "198.51.100.1", ("198.51.100.1", "https")),
        ("10.0.0.1", "192.0.2.66, 198.51.100.1, 10.0.0.2", ("198.51.100.1", "https")),
        ("10.0.0.1", "192.0.2.66, nonsense", ("10.0.0.1", "https")),
    ],
)
def test_forwarding_headers_count_only_from_trusted_proxies(settings, peer, forwarded, visitor):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    assert seen(peer, proto="https", **{"for": forwarded}) == visitor


def test_an_https_site_never_redirects_in_a_loop_behind_an_unnamed_proxy(settings):
    settings.PUBLIC_URL = "https://play.example.org"
    assert seen("127.0.0.1", proto="http") == ("127.0.0.1", "https")


def logged(*records):
    quiet, formatter = logs.Quiet(), logs.Formatter()
    made = [logging.makeLogRecord({"levelno": logging.ERROR, **record}) for record in records]
    return [formatter.format(record) for record in made if quiet.filter(record)]


def test_tokens_and_secrets_stay_out_of_the_log():
    match = SimpleNamespace(route="account/reset/<token>")
    failed = {"name": "django.request", "request": SimpleNamespace(resolver_match=match)}
    assert logged(
        {"name": "games", "msg": "Bad mm_" + "x" * 43},
        {"name": "games", "msg": "DETAIL: Failing row contains (1, ROGY)."},
        {**failed, "msg": "/account/reset/abc123", "status_code": 500},
    ) == [
        "Bad [hidden]",
        "DETAIL: Failing row contains [hidden]",
        "Server error at /account/reset/<token>",
    ]


def test_a_warning_is_not_repeated():
    warning = {"name": "games", "msg": "Slow\n  down", "levelno": logging.WARNING}
    assert logged(warning, warning) == ["Slow down"]
