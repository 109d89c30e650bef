from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.cluster.services import PostgreSQL, Redis, ServerOnPostgreSQL
from tests.support.clients import eventually


@pytest.fixture(scope="package")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="package")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="package")
def _pair(postgresql, redis, tmp_path_factory):
    env = {"REDIS_URL": redis.url, "SECRET_KEY": "k" * 50, "MASTERMIND_RATE_LIMITS": "on"}
    database = postgresql.new_database()
    # They share no directory, like two machines, and start together on an empty database.
    servers = [ServerOnPostgreSQL(tmp_path_factory.mktemp(n), database, **env) for n in "ab"]
    with ExitStack() as running:
        with ThreadPoolExecutor() as threads:
            list(threads.map(running.enter_context, servers))
        yield servers


@pytest.fixture
def pair(_pair, postgresql, redis):
    """Two healthy processes of one site, with rate limits on."""
    for part in (postgresql, redis, *_pair):
        if part.process.poll() is not None:
            part.start()
    for server in _pair:
        eventually(lambda server=server: server.health()[0] == 200)
    return _pair
