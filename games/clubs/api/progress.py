"""A club's progress as a file."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from games import downloads as files
from games.access import limits
from games.clubs.downloads.progress import progress_records
from games.clubs.queries.members import leadership
from games.runtime import clock
from games.web.callers import reader
from games.web.errors import REFUSED
from games.web.openapi import Routes
from games.web.spreadsheets import CSV_ANSWER, Asked, separator_for

router = Routes("club_progress", tags=["clubs"])


@router.get(
    "/clubs/{club_id}/progress.csv", response={200: None, **REFUSED}, openapi_extra=CSV_ANSWER
)
def read_club_progress(
    request: HttpRequest, club_id: str, separator: Asked = "comma"
) -> HttpResponseBase:
    """Give a leader a line for each member, with totals and then the latest 53 weeks, as CSV."""
    leader = leadership(club_id, reader(request))
    limits.spend("exports", leader.player_id)
    records = progress_records(leader.club, clock.now())
    return files.download(records, "csv", f"progress-{club_id}", separator_for(request, separator))
