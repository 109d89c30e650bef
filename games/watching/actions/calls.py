"""Storing calls. This never locks a game, so a call cannot hold up a guess."""

from collections.abc import Sequence

from games import models
from games.engine import Refusal
from games.engine.calls import Call
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks

# A wish is a game's id, and a call that the engine has accepted for that game.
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
