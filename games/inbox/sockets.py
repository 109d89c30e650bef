"""The socket that keeps a page's inbox up to date."""

from collections.abc import Collection, Mapping
from typing import Literal

from games.engine.refusals import Unauthenticated
from games.inbox import queries
from games.inbox.queries import Inbox
from games.live.consumers import RoomConsumer
from games.live.frames import encode
from games.live.hub import Hub
from games.live.rooms import Snapshot, SnapshotRoom
from games.runtime import clock


class InboxFrame(Inbox):
    type: Literal["inbox"]


class InboxRoom(SnapshotRoom):
    kind = "inbox"
    versions = staticmethod(queries.fingerprints)

    @staticmethod
    def load(ids: Collection[str]) -> Mapping[str, Snapshot]:
        # The fingerprint is read first, so a change between the two reads is found next time.
        return {
            player: Snapshot(
                version, encode({"type": "inbox", **queries.inbox_of(player, clock.now())})
            )
            for player, version in queries.fingerprints(ids).items()
        }


class InboxConsumer(RoomConsumer[InboxRoom]):
    hub = Hub(InboxRoom)

    def subject_id(self) -> str:
        if self.person is None:
            raise Unauthenticated("Only a player has an inbox.")
        return self.person.id
