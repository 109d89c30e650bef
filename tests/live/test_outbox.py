import asyncio

from games.live.outbox import RECONNECT, Outbox


class Wire:
    """A connection that takes frames at once, until it is full."""

    def __init__(self):
        self.sent, self.has_room = [], asyncio.Event()
        self.has_room.set()

    def try_send(self, text):
        if self.has_room.is_set():
            self.sent.append(text)
        return self.has_room.is_set()

    async def send(self, message):
        await self.has_room.wait()
        self.sent.append(message.get("text") or message["code"])


def test_a_frame_that_could_go_at_once_overtakes_none_that_waits():
    async def fill():
        wire = Wire()
        outbox = Outbox(wire.send, wire.try_send)
        outbox.show("state 1")
        assert wire.sent == ["state 1"]
        wire.has_room.clear()
        outbox.show("state 2")
        outbox.put("ack 2")
        wire.has_room.set()
        outbox.show("state 3")
        outbox.put("ack 3")
        await asyncio.sleep(0)
        outbox.close(RECONNECT)
        await asyncio.sleep(0)
        outbox.put("too late")
        return wire.sent

    assert asyncio.run(fill()) == ["state 1", "state 3", "ack 2", "ack 3", RECONNECT]
