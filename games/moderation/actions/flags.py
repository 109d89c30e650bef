"""Flagging players for staff. It runs after a review, so it never delays a guess."""

from collections.abc import Callable
from datetime import datetime

from games import models
from games.engine import Game
from games.engine.solver_shapes import GameReview
from games.engine.suspicion import (
    Form,
    Measure,
    Run,
    is_fair_test,
    luckiest_run,
    measure,
    recent_form,
)
from games.models.moderation import Suspicion
from games.moderation.queries.cases import recent_boards
from games.runtime.clock import as_datetime


def screen(game: Game, review: GameReview) -> None:
    """Store a reviewed game's measures and flag suspicious players. Repeating it is safe."""
    if game.ended_at is None or not is_fair_test(game):
        return
    at, measures = as_datetime(game.ended_at), measure(game, review)
    samples = (
        models.Sample(game_id=game.id, player_id=player, at=at, boards=boards)
        for player, boards in measures.items()
    )
    models.Sample.objects.bulk_create(samples, ignore_conflicts=True)
    for player in measures:
        _judge(player, "luck", luckiest_run, at)
        _judge(player, "solver", recent_form, at)


def _judge(
    player: str, kind: Suspicion, test: Callable[[list[Measure]], Run | Form | None], at: datetime
) -> None:
    earlier = models.Flag.objects.filter(player=player, kind=kind)
    if (last := earlier.order_by("-id").first()) and last.status == "open":
        return
    # Staff have already judged whatever was played before they closed the last such flag.
    found = test(recent_boards(player, since=last.closed_at if last else None))
    if found and found.suspect:
        flag = models.Flag(player_id=player, kind=kind, created_at=at, evidence=found._asdict())
        # Another process may be raising the same flag.
        models.Flag.objects.bulk_create([flag], ignore_conflicts=True)
