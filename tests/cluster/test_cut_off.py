"""Two hosts, of which one loses its way to Redis and PostgreSQL without being told."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.cluster import cuts
from tests.cluster.services import ServerOnPostgreSQL
from tests.support.proxy import Proxy

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]


def test_a_host_that_is_cut_off_loses_no_guess_and_no_time(pair, postgresql, redis, tmp_path):
    near = pair[0]
    with ExitStack() as running:
        services = {"postgresql": postgresql, "redis": redis}
        proxies = {name: running.enter_context(Proxy(each)) for name, each in services.items()}

        def by_proxy(url, name):
            return url.replace(f":{services[name].port}/", f":{proxies[name].port}/")

        @contextmanager
        def cut(*names):
            for name in names:
                proxies[name].silent = True
            yield
            for name in names:
                proxies[name].restore()
                # A proxy acknowledges what it swallows, so TCP itself would never give up on these.
                proxies[name].drop()

        far = ServerOnPostgreSQL(
            tmp_path,
            by_proxy(near.env["DATABASE_URL"], "postgresql"),
            REDIS_URL=by_proxy(redis.url, "redis"),
            SECRET_KEY=near.env["SECRET_KEY"],
        )
        hosts = near, running.enter_context(far)
        cuts.without_redis(hosts, cut)
        cuts.without_the_database(hosts, cut, "postgresql", "redis")
