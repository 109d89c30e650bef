"""Two hosts in network namespaces, of which one is cut off from Redis, PostgreSQL and then both.

It needs Linux, root and iproute2, and takes about a minute. It runs itself again inside a
namespace of its own, so the machine's network is never touched. That namespace holds the players,
the services and the first host. The second host reaches each service over a separate veth link,
and a cut drops every packet on that link in both directions.
"""

# mypy: allow-untyped-calls

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.cluster import cuts
from tests.cluster.services import PostgreSQL, Redis, ServerOnPostgreSQL

LONGEST_RUN = 400
# Each link's network. The near end is at .1 and the far end at .2.
LINKS = {"players": "10.0.1", "postgresql": "10.0.2", "redis": "10.0.3"}
# A frame for this hardware address is sent as usual, and the other end discards it.
NOBODY = "02:00:00:00:00:99"


def ip(namespace: str, command: str) -> None:
    subprocess.run(["ip", "-n", namespace, *command.split()], check=True)


@contextmanager
def namespace(name: str) -> Iterator[str]:
    subprocess.run(["ip", "netns", "add", name], check=True)
    try:
        ip(name, "link set lo up")
        yield name
    finally:
        subprocess.run(["ip", "netns", "delete", name], check=True)


def main() -> int:
    name = f"mastermind-{os.getpid()}"
    with namespace(f"{name}-near") as near, namespace(f"{name}-far") as far:
        for link, network in LINKS.items():
            ip(near, f"link add name {link} type veth peer name {link} netns {far}")
            for end, side in enumerate((near, far), 1):
                ip(side, f"address add {network}.{end}/24 dev {link}")
                ip(side, f"link set dev {link} up")
        again = [sys.executable, "-m", "benchmarks.hosts", near, far]
        # An interrupt lets the inner run stop its servers.
        limit = ["timeout", "--foreground", "--signal=INT", str(LONGEST_RUN)]
        return subprocess.run(["ip", "netns", "exec", near, *limit, *again]).returncode


class ReachablePostgreSQL(PostgreSQL):
    def command(self) -> list[Any]:
        with (self.directory / "data/pg_hba.conf").open("a") as rules:
            rules.write("host all all samenet trust\n")
        return [*super().command(), f"-h127.0.0.1,{LINKS['postgresql']}.1"]


class ReachableRedis(Redis):
    def command(self) -> list[Any]:
        addresses = ["127.0.0.1", f"{LINKS['redis']}.1"]
        return [*super().command(), "--protected-mode", "no", "--bind", *addresses]


class FarServer(ServerOnPostgreSQL):
    host = f"{LINKS['players']}.2"

    def start(self) -> Any:
        self.arguments = ["serve", "--host", self.host]
        return super().start()


def play(near: str, far: str) -> None:
    @contextmanager
    def cut(*links: str) -> Iterator[None]:
        ends = [
            (side, f"{LINKS[link]}.{other_end} dev {link}")
            for link in links
            for side, other_end in ((near, 2), (far, 1))
        ]
        for side, neighbour in ends:
            ip(side, f"neighbour replace {neighbour} lladdr {NOBODY} nud permanent")
        yield
        for side, neighbour in ends:
            ip(side, f"neighbour delete {neighbour}")

    with ExitStack() as running:
        directory = Path(running.enter_context(TemporaryDirectory()))
        database = running.enter_context(ReachablePostgreSQL()).new_database()
        redis = running.enter_context(ReachableRedis()).url
        first, second = (
            kind(
                directory / side,
                database.replace("127.0.0.1", f"{LINKS['postgresql']}.1"),
                REDIS_URL=redis.replace("127.0.0.1", f"{LINKS['redis']}.1"),
                SECRET_KEY="k" * 50,
            )
            for kind, side in ((ServerOnPostgreSQL, near), (FarServer, far))
        )
        second.command = ["ip", "netns", "exec", far, *second.command]
        pair = running.enter_context(first), running.enter_context(second)
        print(f"Cut from redis: caught up in {cuts.without_redis(pair, cut):.1f} s", flush=True)
        for links in (["postgresql"], ["postgresql", "redis"]):
            seconds = cuts.without_the_database(pair, cut, *links)
            print(f"Cut from {' and '.join(links)}: caught up in {seconds:.1f} s", flush=True)
        print("No guess was lost, and no clock ran out unfairly.")


if __name__ == "__main__":
    if sys.argv[1:]:
        play(*sys.argv[1:])
    else:
        sys.exit(main())
