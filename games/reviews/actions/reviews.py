"""Asking for a review and keeping it, so that it is worked out only once."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction

from games import features, models
from games.engine import Game
from games.engine.judging import awaits_judging
from games.engine.solver_shapes import GameReview, RowReview
from games.features import Actors, Changes
from games.jobs import actions as jobs
from games.runtime.transactions import retried
from games.workers.pools import is_small

# A game with more boards than this is reviewed in a separate queue, since it takes longer.
FEW_BOARDS = 12


def job_for(game: Game, now: float, asker: str | None = None) -> models.Job:
    """Return an unsaved job that reviews the game. Its owner is the asker, or else the host."""
    boards = sum(len(played.boards) for played in game.rounds)
    kind = "review" if boards <= FEW_BOARDS else "long_review"
    kind = kind if is_small(game.options.rules) else "large_review"
    return jobs.new(kind, game.id, now, asker or game.seats[game.host or 0].person.id)


@retried
def store_review(game: Game, data: GameReview) -> None:
    """Store a finished review, unless another process has already stored one for this game."""
    with transaction.atomic():
        review = models.Review(game_id=game.id, data=data)
        models.Review.objects.bulk_create([review], ignore_conflicts=True)
        models.Assessment.objects.bulk_create(assess(game.id, data), ignore_conflicts=True)
    for feature in features.installed():
        feature.after_review(game, data)


def assess(game_id: str, data: GameReview) -> list[models.Assessment]:
    """Return an unsaved `Assessment`, with the review's totals, for each seat that guessed."""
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


def review_small_games(games: Sequence[Game], now: float) -> None:
    """Queue reviews of games on small boards, since statistics and flags are made from them."""
    reviewed = [game for game in games if game.rounds and is_small(game.options.rules)]
    # Statistics and flags assume a fixed code, so a chase, whose code moves, is left out.
    jobs.add_all([job_for(game, now) for game in reviewed if not game.mode.code_moves])


def ask_for_judging(changes: Changes, actors: Actors, now: float) -> None:
    """Queue the solver's jobs for games that are ranked by best reasoning or have a tie-break."""
    for old, new in changes:
        by_skill = new.options.ranking == "skill"
        if not (by_skill or new.options.tiebreak):
            continue
        host = new.seats[new.host or 0].person.id if new.seats else ""
        if by_skill and new.rounds and not (old and old.rounds):
            jobs.add("warm_up", new.id, now, host)
        if awaits_judging(new) and not (old and awaits_judging(old)):
            jobs.add("judge", f"{new.id} {len(new.rounds)}", now, host)
