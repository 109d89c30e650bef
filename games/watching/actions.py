"""Storing spectators' calls. This never locks a game, so a call cannot hold up a guess."""

import asyncio
import contextvars
from collections.abc import Sequence

from games import models
from games.engine import Refusal
from games.engine.calls import Call
from games.runtime import clock, database, process
from games.runtime.clock import as_datetime
from games.runtime.outages import not_stored
from games.runtime.transactions import atomic
from games.store import locks

# A wish is a call that is valid but not yet stored, together with its game's id.
Wish = tuple[str, Call]


@atomic
def store_all(wishes: Sequence[Wish], now: float) -> list[Call | Refusal]:
    """Store calls in a few statements, and return each as it was stored, or its refusal.

    Calling the same code again changes nothing, so a caller keeps the points of the earlier call.
    """
    players = locks.lock_players({call.player for _, call in wishes})
    earlier = models.Call.objects.filter(
        game_id__in={game_id for game_id, _ in wishes}, player_id__in=players
    )
    rows = {(row.game_id, row.player_id, row.round, row.seat): row for row in earlier}
    outcomes: list[Call | Refusal] = []
    for game_id, call in wishes:
        try:
            locks.active(players.get(call.player))
        except Refusal as refusal:
            outcomes.append(refusal)
            continue
        board = game_id, call.player, call.round, call.seat
        if board not in rows or rows[board].code != call.code:
            rows[board] = models.Call(
                game_id=game_id,
                player_id=call.player,
                round=call.round,
                seat=call.seat,
                code=call.code,
                after=call.after,
                called_at=as_datetime(now),
            )
        outcomes.append(call._replace(after=rows[board].after))
    models.Call.objects.bulk_create(
        [row for row in rows.values() if row.pk is None],
        update_conflicts=True,
        unique_fields=["game", "player", "round", "seat"],
        update_fields=["code", "after", "called_at"],
    )
    return outcomes


def drop_unmoved(guest: models.Player, account: models.Player, now: float) -> None:
    """Delete a merged guest's calls on boards that the account has called too."""
    guest.calls.all().delete()


# SQLite stores guesses and calls on one thread. Small batches with a pause between them leave that
# thread free for guesses nearly all the time.
LARGEST_BATCH = 100
PAUSE = 0.01
TIMEOUT = 8


class CallQueue:
    """The queue that every call joins, so that a crowd's calls share a few commits."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Wish, asyncio.Future[Call | Refusal]]] = []
        self._worker: asyncio.Task[None] | None = None

    def store(self, wish: Wish) -> Call:
        """Return the call once it is committed. This blocks, so use it from a request's thread."""
        if process.loop is None:
            (outcome,) = store_all([wish], clock.now())
        else:
            database.release()
            outcome = asyncio.run_coroutine_threadsafe(self._join(wish), process.loop).result()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _join(self, wish: Wish) -> Call | Refusal:
        answer: asyncio.Future[Call | Refusal] = asyncio.get_running_loop().create_future()
        self._waiting.append((wish, answer))
        if self._worker is None or self._worker.done():
            # The worker serves every request, so it must not inherit this request's context.
            self._worker = asyncio.create_task(self._work(), context=contextvars.Context())
        try:
            return await asyncio.wait_for(answer, TIMEOUT)
        except TimeoutError:
            return not_stored()

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            wishes = [wish for wish, _ in batch]
            try:
                outcomes = await database.write_aside(store_all, wishes, clock.now())
            except Exception as error:
                # Pass the error to every waiting request, which turns it into its own response.
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for (_, answer), outcome in zip(batch, outcomes, strict=True):
                    if not answer.done():
                        answer.set_result(outcome)
            await asyncio.sleep(PAUSE)


calls = CallQueue()
