"""Advancing parties when a deadline passes or a round has nobody left to wait for."""

import logging
import time

from games.engine.downtime import is_party_owed
from games.engine.parties.play import is_due
from games.live import presence
from games.parties import queries, store
from games.parties.actions import commands
from games.runtime import clock, database, outages
from games.store import downtime

logger = logging.getLogger(__name__)

# A party that has failed is tried again after this many seconds.
BACK_OFF = 30


class PartyClocks:
    def __init__(self) -> None:
        # Failed parties are skipped until these times, so that they do not delay the others.
        self._retry_at: dict[str, float] = {}

    async def settle(self) -> None:
        now = clock.now()
        # After a jump of the clock, connected entrants would otherwise seem to have been away.
        await presence.tracker.renew()
        due = await database.read(lambda: queries.due(now, downtime.total()))
        self._retry_at = {key: at for key, at in self._retry_at.items() if at > time.monotonic()}
        for party_id in set(due) - self._retry_at.keys():
            try:
                # Downtime is recorded first, so that an outage does not count as anybody's absence.
                total = await database.write_aside(downtime.catch_up, now)
                is_ready, seen = await database.read(_look_at, party_id, now, total)
                if is_ready:
                    await database.write_aside(commands.settle, party_id, now, seen)
            except Exception as error:
                if outages.is_outage(error):
                    raise
                logger.exception("Party %s could not be moved on", party_id)
                self._retry_at[party_id] = time.monotonic() + BACK_OFF


def _look_at(party_id: str, now: float, total: float) -> tuple[bool, dict[str, float] | None]:
    """Return whether the party has something to do, and when its entrants were last seen."""
    party = store.load_one(party_id)
    if is_party_owed(party, total):
        return True, None
    # Check the cheap records of presence first. More records can only show that fewer are absent.
    if not is_due(party, now, {}) or not is_due(party, now, queries.seen_at_party(party)):
        return False, None
    seen = queries.last_seen(party)
    return is_due(party, now, seen), seen
