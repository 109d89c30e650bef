"""The part of a restore that needs Django, and so runs in a process of its own.

    python -m mastermind_site.carrying read|apply FILE [SQLITE_FILE]

`read` writes each feature's `carried` values to FILE, and `apply` puts them into the restored data.
Both print the name of any value that failed, and go on, since damaged data must not stop a restore.
"""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.db import transaction

from games.runtime import clock

logger = logging.getLogger(__name__)


def read() -> dict[str, Any]:
    values = {}
    for name, carried in _carried().items():
        with _named_if_it_fails(name):
            if value := carried.read():
                values[name] = value
    return values


def apply(values: dict[str, Any], now: float) -> None:
    from games.store import downtime

    # The time since the backup is downtime. Without this, clocks would run out in rivals' games.
    downtime.resume(now, alone=True)
    for name, carried in _carried().items():
        if name in values:
            with _named_if_it_fails(name), transaction.atomic():
                carried.apply(values[name], now)


def _carried() -> dict[str, Any]:
    from games import features

    return {name: each for f in features.installed() for name, each in f.carried.items()}


@contextmanager
def _named_if_it_fails(name: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("The %s could not be carried over", name)
        print(name)


if __name__ == "__main__":
    step, file, *sqlite_file = sys.argv[1:]
    if sqlite_file:
        settings.DATABASES["default"]["NAME"] = sqlite_file[0]
    django.setup()
    if step == "read":
        Path(file).write_text(json.dumps(read()), "utf-8")
    else:
        apply(json.loads(Path(file).read_text("utf-8")), clock.now())
