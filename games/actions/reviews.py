"""Keeping a review, so that it is worked out only once."""

from collections import defaultdict

from django.db import transaction

from games import models
from games.actions import flags
from games.engine import Game
from games.engine.solver_shapes import GameReview, RowReview


def store_review(game: Game, data: GameReview) -> None:
    """Store what `work_out` found. If another process got there first, its copy stands."""
    with transaction.atomic():
        review = models.Review(game_id=game.id, data=data)
        models.Review.objects.bulk_create([review], ignore_conflicts=True)
        models.Assessment.objects.bulk_create(assess(game.id, data), ignore_conflicts=True)
    flags.screen(game, data)


def assess(game_id: str, data: GameReview) -> list[models.Assessment]:
    """The unsaved sums of each seat that made a guess."""
    boards: dict[int, list[list[RowReview]]] = defaultdict(list)
    for played in data["rounds"]:
        for board in played["boards"]:
            if board["rows"]:
                boards[board["seat"]].append(board["rows"])
    return [_sum_up(game_id, seat, own) for seat, own in boards.items()]


def _sum_up(game_id: str, seat: int, boards: list[list[RowReview]]) -> models.Assessment:
    rows = [row for board in boards for row in board]
    return models.Assessment(
        game_id=game_id,
        seat=seat,
        boards=len(boards),
        solved=sum(row["exact"] == len(row["code"]) for row in rows),
        guesses=len(rows),
        loss=sum(row["loss"] for row in rows),
        luck=sum(row["luck"] for row in rows),
        proven=all(row["proven"] for row in rows),
    )
