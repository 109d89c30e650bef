"""The socket that tells a challenge's page when an attempt has changed."""

from collections.abc import Collection, Mapping
from typing import Literal

from django.db.models import Sum
from typing_extensions import TypedDict

from games import models
from games.engine import Viewer
from games.live.consumers import RoomConsumer
from games.live.frames import encode
from games.live.hub import Hub
from games.live.rooms import Snapshot, SnapshotRoom
from games.records.queries.challenges import find_challenge
from games.runtime import database


class ChallengeFrame(TypedDict):
    type: Literal["challenge"]
    version: int


class ChallengeRoom(SnapshotRoom):
    """Announces only that attempts have changed. Pages fetch what they may see from the API."""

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


class ChallengeConsumer(RoomConsumer[ChallengeRoom]):
    hub = Hub(ChallengeRoom)

    async def read(self, room: ChallengeRoom, player: str | None) -> tuple[Snapshot, Viewer]:
        challenge = await database.read(find_challenge, room.id, player)
        snapshot, viewer = await super().read(room, player)
        return snapshot, viewer._replace(club=challenge.club_id)
