"""Making things collide."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def at_once(work, items):
    """The result for each item, from threads that start together."""
    barrier = Barrier(len(items))

    def run(item):
        barrier.wait()
        try:
            return work(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(run, items))
