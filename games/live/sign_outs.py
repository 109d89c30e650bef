"""Ending the sockets of someone who has signed out, revoked a token, left a club or been banned."""

from games.access import admission, sign_outs
from games.engine.refusals import Unauthenticated
from games.live import gate
from games.live.hub import hubs
from games.live.outbox import RECONNECT, WRONG_TOKEN
from games.live.rooms import Listener
from games.runtime import clock, database
from games.store import clubs


class SignOuts:
    def __init__(self) -> None:
        self._done: set[int] = set()

    async def carry_out(self) -> None:
        recent = await database.read(sign_outs.recent, clock.now())
        if players := {player for key, player in recent.items() if key not in self._done}:
            await gate.check_again(players)
            rooms = [room for hub in hubs().values() for room in hub.rooms.values()]
            everyone = [listener for room in rooms for listener in room.listeners]
            for listener in everyone:
                if listener.viewer.player in players:
                    await _check_again(listener)
        self._done = set(recent)


async def _check_again(listener: Listener) -> None:
    try:
        person = await database.read(admission.identify, listener.credentials)
    except Unauthenticated:
        listener.outbox.close(WRONG_TOKEN)
    else:
        if person is None or person.id != listener.viewer.player:
            # The browser reconnects under its current identity: another player, or a spectator.
            listener.outbox.close(RECONNECT)
        elif not await database.read(clubs.may_see, person.id, listener.viewer.club):
            # They reconnect as an outsider, and get only what outsiders may see.
            listener.outbox.close(RECONNECT)
