"""The recent games that are most worth watching again."""

from games import models, store
from games.engine import Game
from games.engine.calls import takes_calls

RECENT = 20


def best_recent() -> list[Game]:
    """Return the watchable ones of the last RECENT listed, completed games, the best first."""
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
    return sorted(watchable, key=_appeal, reverse=True)


def _is_watchable(game: Game) -> bool:
    """Return whether the game's codes can be called, and one took more than two guesses."""
    solves = (board for played in game.rounds for board in played.solves)
    return takes_calls(game) and any(len(board.rows) > 2 for board in solves)


def _appeal(game: Game) -> tuple[float, ...]:
    """Return a sort key that prefers contests, people, solves, then new games."""
    boards = [board for played in game.rounds for board in played.boards]
    return (
        len(game.seats) > 1,
        sum(seat.person.bot is None for seat in game.seats) > 1,
        all(board.status == "solved" for board in boards),
        game.created_at,
    )
