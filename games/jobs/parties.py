"""Moving parties on: by their clocks, and when a round has nobody left to wait for."""

import logging

from games.actions import parties
from games.engine.parties.play import is_due
from games.queries import parties as queries
from games.runtime import clock, database, outages
from games.store import parties as store

logger = logging.getLogger(__name__)

PUT_OFF = 30


class PartyClocks:
    def __init__(self) -> None:
        # One party that fails delays no other.
        self._put_off: dict[str, float] = {}

    async def settle(self) -> None:
        now = clock.now()
        due = await database.read(queries.due, now)
        self._put_off = {key: until for key, until in self._put_off.items() if until > now}
        for party_id in set(due) - self._put_off.keys():
            try:
                if (seen := await database.read(_seen_if_due, party_id, now)) is not None:
                    await database.write_aside(parties.settle, party_id, now, seen)
            except Exception as error:
                if outages.is_outage(error):
                    raise
                logger.exception("Party %s could not be moved on", party_id)
                self._put_off[party_id] = now + PUT_OFF


def _seen_if_due(party_id: str, now: float) -> dict[str, float] | None:
    """The cheaper evidence first: each source can only show that somebody is still there."""
    party = store.load_one(party_id)
    if not is_due(party, now, {}) or not is_due(party, now, queries.seen_at_party(party)):
        return None
    seen = queries.last_seen(party)
    return seen if is_due(party, now, seen) else None
