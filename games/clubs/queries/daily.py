"""How a club's members did on the daily code."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from games.models import Member, Player
from games.records.queries.daily import Try, streaks, tries_by_player

# Most streaks are shorter than this, so only a few members' earlier days have to be read.
RECENT = timedelta(days=10)


class DailyLine(NamedTuple):
    """`result` is None until the player has finished the day's code."""

    player: Player
    result: Try | None
    streak: int


def daily_table(members: Sequence[Member], today: date) -> list[DailyLine]:
    """Return those who have finished the day's code, best first, and then those on a streak."""
    tries = tries_by_player([member.player_id for member in members], today - RECENT)
    lengths = {player: streaks(own, today).current for player, own in tries.items()}
    unbroken = {player for player, days in lengths.items() if days >= RECENT.days}
    # The longest streak is included even if short, so that this query runs for every club alike.
    longer = tries_by_player(unbroken | {max(lengths, key=lengths.__getitem__)})
    lengths |= {player: streaks(own, today).current for player, own in longer.items()}

    def line(member: Member) -> DailyLine:
        tried = tries[member.player_id].get(today)
        result = tried if tried and tried.finished else None
        return DailyLine(member.player, result, lengths[member.player_id])

    def merit(each: DailyLine) -> tuple[bool, bool, int, int]:
        guesses = each.result.guesses if each.result else None
        return each.result is None, guesses is None, guesses or 0, -each.streak

    return sorted((each for each in map(line, members) if each.result or each.streak), key=merit)
