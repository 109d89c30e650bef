"""The lobby: one snapshot a second for everyone on the home and watch pages."""

from games.live.frames import encode
from games.live.outbox import Outbox
from games.queries.lists import lobby_snapshot
from games.runtime import clock, database


class Lobby:
    def __init__(self) -> None:
        self.outboxes: set[Outbox] = set()
        self._frame: str | None = None

    async def admit(self, outbox: Outbox) -> None:
        self.outboxes.add(outbox)
        if self._frame:
            outbox.show(self._frame)
        else:
            await self.refresh()

    async def refresh(self) -> None:
        if not self.outboxes:
            self._frame = None
            return
        frame = encode(await database.read(lobby_snapshot, clock.now()))
        if frame != self._frame:
            self._frame = frame
            for outbox in self.outboxes:
                outbox.show(frame)


lobby = Lobby()
