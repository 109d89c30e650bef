"""Sites that share one Redis hear only themselves, and count only their own visitors."""

import asyncio

import pytest

from games.access import limits
from games.engine.refusals import RateLimited
from games.live.relay import Relay
from games.store import site


@pytest.fixture
def become(settings, monkeypatch, redis):
    """Makes this process one of the site that has this tag, on that database of Redis."""
    layer = "channels_redis.pubsub.RedisPubSubChannelLayer"
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": layer, "CONFIG": {"hosts": [redis.url]}}}

    def become(tag, number):
        monkeypatch.setattr(site, "tag", lambda: tag)
        settings.REDIS_URL = f"{redis.url.removesuffix('/0')}/{number}"

    return become


@pytest.mark.parametrize("other", [("b", 0), ("a", 1)], ids=["another site", "a copy"])
def test_a_site_hears_only_its_own_updates(become, other):
    async def heard():
        relays = stranger, own, listener = Relay(), Relay(), Relay()
        for relay, place in zip(relays, [other, ("a", 0), ("a", 0)], strict=True):
            become(*place)
            await relay.keep_up()
        # One connection carries both, so the stranger's would arrive first.
        stranger.publish("game", "theirs", {})
        own.publish("game", "ours", {})
        batch = await listener.incoming.take()
        for relay in relays:
            await relay.disconnect()
        return [room for _, room, _ in batch]

    assert asyncio.run(heard()) == ["ours"]


def test_a_site_has_rate_limits_of_its_own(become, settings):
    settings.RATE_LIMITS = True
    become("a", 0)
    with pytest.raises(RateLimited):
        for _ in range(6):
            limits.spend("password_reset", "ada@example.org")
    become("b", 0)
    limits.spend("password_reset", "ada@example.org")
