"""A crowd's requests are served a few at a time, and others do not wait behind them."""

import asyncio

from mastermind_site.crowds import AT_ONCE, in_turns


def test_a_place_is_freed_when_its_answer_begins_or_its_request_fails():
    begun, outcomes = [], asyncio.Queue()

    async def application(scope, receive, send):
        begun.append(scope["path"])
        if await outcomes.get() == "fail":
            raise OSError
        await send({"type": "http.response.body"})

    async def slow_reader(message):
        await asyncio.Event().wait()

    async def count_after(*events):
        for event in events:
            outcomes.put_nowait(event)
        for _ in range(10):
            await asyncio.sleep(0)
        return begun.count("/calls")

    async def crowd():
        serve = in_turns(application, ["POST /calls", "POST /sign-in"])
        paths = [*["/calls"] * (AT_ONCE + 5), "/commands", "/sign-in"]
        scopes = [{"method": "POST", "path": path} for path in paths]
        requests = [asyncio.create_task(serve(scope, None, slow_reader)) for scope in scopes]
        assert await count_after() == AT_ONCE
        assert {"/commands", "/sign-in"} <= set(begun)
        assert await count_after("answer") == AT_ONCE + 1
        assert await count_after("fail") == AT_ONCE + 2
        for request in requests:
            request.cancel()
        await asyncio.gather(*requests, return_exceptions=True)

    asyncio.run(crowd())
