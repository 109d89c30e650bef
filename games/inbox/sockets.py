"""The socket that keeps a page's inbox up to date."""

from collections.abc import Collection, Mapping
from typing import Literal

from django.conf import settings
from django.utils import translation

from games.engine.refusals import Unauthenticated
from games.inbox import queries
from games.inbox.queries import Inbox
from games.live.consumers import RoomConsumer
from games.live.frames import encode
from games.live.hub import Hub
from games.live.rooms import Snapshot, SnapshotRoom
from games.models import Player
from games.runtime import clock


class InboxFrame(Inbox):
    type: Literal["inbox"]


class InboxRoom(SnapshotRoom):
    kind = "inbox"
    versions = staticmethod(queries.fingerprints)

    @staticmethod
    def load(ids: Collection[str]) -> Mapping[str, Snapshot]:
        # The fingerprint is read first, so a change between the two reads is found next time.
        versions, snapshots = queries.fingerprints(ids), {}
        languages = dict(Player.objects.filter(id__in=ids).values_list("id", "language"))
        for player, version in versions.items():
            with translation.override(languages.get(player) or settings.LANGUAGE_CODE):
                inbox = queries.inbox_of(player, clock.now())
            snapshots[player] = Snapshot(version, encode({"type": "inbox", **inbox}))
        return snapshots


class InboxConsumer(RoomConsumer[InboxRoom]):
    hub = Hub(InboxRoom)

    def subject_id(self) -> str:
        if self.person is None:
            raise Unauthenticated("Only a player has an inbox.")
        return self.person.id
