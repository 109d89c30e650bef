"""Logging that leaves out noise and secrets."""

import logging
import re
import time

REPEAT_AFTER = 60

# This matches API tokens, entry codes, and the row that PostgreSQL quotes in a constraint error.
_SECRETS = re.compile(
    r"\bmm_[\w-]{20,}|(?i:(?<=/enter/)\w+|(?<=/clubs/join/)\w+)|(?<=Failing row contains ).*"
)


class Formatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        record.message = " ".join(record.message.split())
        return super().formatMessage(record)

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[hidden]", super().format(record))


class Quiet(logging.Filter):
    """Keeps tracebacks for our own faults, and gives each warning at most once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._next_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name == "django.request":
            return _describe_failure(record)
        if record.name.startswith("django.security."):
            _shorten(record)
            return self._is_due(record.name)
        if record.name == "games.runtime.problems":
            # That module limits how often it repeats itself, and logs every problem from one line.
            return True
        return record.levelno != logging.WARNING or self._is_due(record.name, record.lineno)

    def _is_due(self, logger: str, line: int = 0) -> bool:
        key, now = (logger, line), time.monotonic()
        if now < self._next_at.get(key, 0):
            return False
        self._next_at[key] = now + REPEAT_AFTER
        return True


def _describe_failure(record: logging.LogRecord) -> bool:
    """Rewrite a failed request's record, and return whether to log it. A 503 gets one line."""
    status = getattr(record, "status_code", 500)
    # A path may hold a token, such as the one in a link to reset a password.
    match = getattr(getattr(record, "request", None), "resolver_match", None)
    if status == 503:
        where = f" at /{match.route}" if match else ""
        cause = f": {record.exc_info[1]}" if record.exc_info else ""
        record.msg, record.args, record.exc_info = "Answered 503%s%s", (where, cause), None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    elif match:
        record.msg, record.args = "Server error at /%s", (match.route,)
    return status in (500, 503)


def _shorten(record: logging.LogRecord) -> None:
    record.exc_info = None
    record.levelno, record.levelname = logging.WARNING, "WARNING"
    if record.name.endswith("DisallowedHost"):
        cause = record.getMessage().partition(". ")[0][:200]
        record.msg, record.args = (
            "%s. If that is this site's name, set MASTERMIND_URL or --url.",
            (cause,),
        )
