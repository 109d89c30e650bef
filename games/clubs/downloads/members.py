"""A player's own clubs, as a file."""

from games.clubs.queries.members import places_of
from games.downloads import Columns, Records, for_spreadsheets, records_of
from games.models import Member, Player

_COLUMNS: Columns[Member] = {
    "club": lambda member: member.club_id,
    "name": lambda member: member.club.name,
    "role": lambda member: member.role,
    "joined_utc": lambda member: for_spreadsheets(member.joined_at.timestamp()),
}


def own_clubs(player: Player, now: float) -> Records:
    return records_of(_COLUMNS, places_of(player))
