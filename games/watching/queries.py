"""The recent game that is most worth watching again."""

from games import models, store
from games.engine import Game

RECENT = 20


def best_recent() -> Game | None:
    """Of games that were listed and played to the end, with a code that is nobody's to try."""
    games = models.Game.objects.filter(
        status="finished",
        end_reason="completed",
        listed=True,
        voided=False,
        shared=None,
        damage=None,
    )
    ids = games.order_by("-created_at").values_list("id", flat=True)[:RECENT]
    watchable = (game for game in store.load(list(ids)).values() if _is_watchable(game))
    return max(watchable, key=_appeal, default=None)


def _is_watchable(game: Game) -> bool:
    """Somebody had to think, and got there."""
    solves = (board for played in game.rounds for board in played.solves)
    return game.party is None and any(len(board.rows) > 2 for board in solves)


def _appeal(game: Game) -> tuple[float, ...]:
    """A contest, between people, in which every board was solved; then the newest."""
    boards = [board for played in game.rounds for board in played.boards]
    return (
        len(game.seats) > 1,
        sum(seat.person.bot is None for seat in game.seats) > 1,
        all(board.status == "solved" for board in boards),
        game.created_at,
    )
