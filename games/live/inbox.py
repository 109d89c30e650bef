"""The rooms of a player's inbox, and of the attempts at a challenge."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import Sum

from games import models
from games.engine import Viewer
from games.live.frames import encode
from games.live.rooms import Room
from games.queries import inbox
from games.runtime import clock


class Snapshot(NamedTuple):
    version: int
    frame: str


class SnapshotRoom(Room[Snapshot]):
    """Everyone in it gets one frame. Its version is a fingerprint, so any other is newer."""

    def frames(self, subject: Snapshot, viewers: set[Viewer], now: float) -> Mapping[Viewer, str]:
        return dict.fromkeys(viewers, subject.frame)

    def is_behind(self, version: int) -> bool:
        return self.subject is None or self.subject.version != version


class InboxRoom(SnapshotRoom):
    kind = "inbox"
    versions = staticmethod(inbox.fingerprints)

    @staticmethod
    def load(ids: Collection[str]) -> Mapping[str, Snapshot]:
        # The fingerprint first: a change that falls between is then found by the next look.
        return {
            player: Snapshot(
                version, encode({"type": "inbox", **inbox.inbox_of(player, clock.now())})
            )
            for player, version in inbox.fingerprints(ids).items()
        }


class ChallengeRoom(SnapshotRoom):
    """It says only that the attempts have changed. What of them each may see, the API decides."""

    kind = "challenge"

    @staticmethod
    def versions(ids: Collection[str]) -> Mapping[str, int]:
        challenges = models.SharedCode.objects.filter(id__in=ids, kind="challenge")
        return dict(challenges.values_list("id").annotate(total=Sum("games__version", default=0)))

    @staticmethod
    def load(ids: Collection[str]) -> Mapping[str, Snapshot]:
        return {
            key: Snapshot(version, encode({"type": "challenge", "version": version}))
            for key, version in ChallengeRoom.versions(ids).items()
        }
