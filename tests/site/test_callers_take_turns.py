"""Each caller's requests are served one at a time, and other callers do not wait behind them."""

import asyncio

import pytest

from mastermind_site.crowds import BACKLOG, one_for_each_caller

SCHOOL = ("192.0.2.1", 0)


class Site:
    """Notes each piece of work as it begins, and finishes one piece when it is told to."""

    def __init__(self, longest=3600, rest=0):
        self.begun, self._requests, self._finished = [], [], asyncio.Semaphore(0)
        self._serve = one_for_each_caller(self._application, longest, rest)

    async def _application(self, scope, receive, send):
        for left in reversed(range(scope["pieces"])):
            self.begun.append(scope["path"])
            await self._finished.acquire()
            await send({"type": "http.response.body", "more_body": bool(left)})

    async def ask(self, path, header=(b"cookie", b"ann"), pieces=1, send=None):
        scope = {"path": path, "client": SCHOOL, "headers": [header], "pieces": pieces}
        self._requests.append(asyncio.create_task(self._serve(scope, None, send or settle)))
        await settle()
        return self._requests[-1]

    async def finish(self):
        self._finished.release()
        for _ in range(3):
            await settle()


async def settle(*_):
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_caller_waits_for_their_own_requests_and_for_nobody_elses_at_their_address():
    async def scene():
        site = Site()
        for path in ("first", "second", "third"):
            await site.ask(path)
        await site.ask("classmate", (b"cookie", b"bob"))
        await site.ask("program", (b"authorization", b"Bearer x"))
        assert site.begun == ["first", "classmate", "program"]
        await site.finish()
        assert site.begun[3:] == ["second"]

    asyncio.run(scene())


def test_a_download_takes_a_turn_for_each_piece():
    async def scene():
        site = Site()
        await site.ask("download", pieces=2)
        await site.ask("page")
        await site.finish()
        assert site.begun == ["download", "page"]
        await site.finish()
        assert site.begun == ["download", "page", "download"]

    asyncio.run(scene())


def test_neither_a_slow_reader_nor_a_dropped_request_keeps_the_turn():
    async def scene():
        site = Site()
        await site.ask("slow", send=lambda _: asyncio.Event().wait())
        dropped, gone = await site.ask("dropped"), await site.ask("gone")
        await site.ask("last")
        await site.finish()
        gone.cancel()
        dropped.cancel()
        await settle()
        assert site.begun == ["slow", "dropped", "last"]

    asyncio.run(scene())


def test_a_request_that_takes_too_long_lets_the_next_one_begin():
    async def scene():
        site = Site(longest=0)
        await site.ask("stuck")
        await site.ask("next")
        async with asyncio.timeout(60):
            while site.begun != ["stuck", "next"]:
                await settle()

    asyncio.run(scene())


@pytest.mark.parametrize(
    ("header", "waiting", "rests"),
    [(b"cookie", BACKLOG, True), (b"cookie", BACKLOG - 1, False), (b"accept", BACKLOG, False)],
)
def test_only_a_known_caller_with_a_backlog_rests_between_requests(header, waiting, rests):
    async def scene():
        site = Site(rest=1e12)
        for _ in range(1 + waiting):
            await site.ask("page", (header, b"ann"))
        await site.finish()
        assert len(site.begun) == (1 if rests else 2)

    asyncio.run(scene())
