"""Each 503 has one line in the log, with its cause and without a traceback."""

import logging
from io import StringIO

import pytest
from django.db import OperationalError

from games.access import names
from mastermind_site import logs


@pytest.fixture
def log():
    handler = logging.StreamHandler(stream := StringIO())
    handler.addFilter(logs.Quiet())
    handler.setFormatter(logs.Formatter())
    logging.getLogger("django.request").addHandler(handler)
    yield stream
    logging.getLogger("django.request").removeHandler(handler)


def test_a_page_and_the_api_log_every_503(club, monkeypatch, log):
    def fail(*_):
        raise OperationalError("deadlock detected\nDETAIL: two processes")

    monkeypatch.setattr(names, "rename", fail)
    browser = club.browser(club.guest())
    browser.raise_request_exception = False
    for _ in range(2):
        assert browser.post("/account", {"name": "Ada"}).status_code == 503
        assert browser.patch("/api/v1/me", {"name": "Ada"}, "application/json").status_code == 503
    assert browser.get("/api/v1/games/none").status_code == 404
    assert log.getvalue().splitlines() == 2 * [
        "Answered 503 at /account: deadlock detected DETAIL: two processes",
        "Answered 503 at /api/v1/me: deadlock detected DETAIL: two processes",
    ]
