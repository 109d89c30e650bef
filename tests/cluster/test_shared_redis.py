"""Sites that share one Redis hear only themselves, and count only their own visitors."""

import asyncio

import pytest

from games.access import limits
from games.engine.refusals import RateLimited
from games.live.relay import SUBSCRIBED, Relay
from games.store import site


@pytest.fixture
def become(settings, monkeypatch, redis):
    """Makes this process one of the site that has this tag, on that database of Redis."""

    def become(tag, number):
        monkeypatch.setattr(site, "tag", lambda: tag)
        settings.REDIS_URL = f"{redis.url.removesuffix('/0')}/{number}"

    return become


async def subscribed(relay, room):
    relay.follow("game", room)
    assert await relay.incoming.take() == [("game", room, SUBSCRIBED)]


@pytest.mark.parametrize("other", [("b", 0), ("a", 1)], ids=["another site", "a copy"])
def test_a_site_hears_only_its_own_updates(become, other):
    async def heard():
        relays = stranger, its_listener, own, listener = Relay(), Relay(), Relay(), Relay()
        for relay, place in zip(relays, [other, other, ("a", 0), ("a", 0)], strict=True):
            become(*place)
            await relay.keep_up()
            await subscribed(relay, "room")
        stranger.publish("game", "room", {"from": "them"})
        await its_listener.incoming.take()
        own.publish("game", "room", {"from": "us"})
        batch = await listener.incoming.take()
        for relay in relays:
            await relay.disconnect()
        return batch

    assert asyncio.run(heard()) == [("game", "room", {"from": "us"})]


def test_a_process_hears_only_its_open_rooms_and_subscribes_again_after_an_outage(become):
    async def heard():
        become("a", 0)
        sender, listener = Relay(), Relay()
        await sender.keep_up()
        await listener.keep_up()
        await subscribed(listener, "closed")
        listener.unfollow("game", "closed")
        await subscribed(listener, "open")
        await listener.disconnect()
        await listener.keep_up()
        assert await listener.incoming.take() == [("game", "open", SUBSCRIBED)]
        # One connection carries all three, so the others would arrive first.
        for room in ("never opened", "closed", "open"):
            sender.publish("game", room, {})
        batch = await listener.incoming.take()
        await sender.disconnect()
        await listener.disconnect()
        return batch

    assert asyncio.run(heard()) == [("game", "open", {})]


def test_a_site_has_rate_limits_of_its_own(become, settings):
    settings.RATE_LIMITS = True
    become("a", 0)
    with pytest.raises(RateLimited):
        for _ in range(6):
            limits.spend("password_reset", "ada@example.org")
    become("b", 0)
    limits.spend("password_reset", "ada@example.org")
