from tests.support.club import club  # noqa: F401
