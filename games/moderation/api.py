"""The API route that reports a rival to staff."""

from django.http import HttpRequest
from ninja import Status
from pydantic import Field
from typing_extensions import TypedDict

from games.access import limits
from games.models.moderation import LONGEST_NOTE, Reason
from games.moderation.actions import cases
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("reports", tags=["games"])


class NewReport(StrictBody):
    player: str
    reason: Reason
    note: str = Field("", max_length=LONGEST_NOTE)


class Receipt(TypedDict):
    id: int


@router.post("/games/{game_id}/reports", response={201: Receipt, **REFUSED})
def report_player(request: HttpRequest, game_id: str, body: NewReport) -> Status[Receipt]:
    """Report a rival in your game, or a spectator who has called. Sending it again is safe."""
    reporter = actor(request).id
    limits.spend("reports", reporter)
    filed = cases.report(game_id, reporter, body.player, body.reason, body.note, clock.now())
    return Status(201, {"id": filed.id})
