"""The outlook: each board's codes left and chances of solving, cached by position.

This waits for a worker, so call it from a request's thread and never from the event loop.
"""

import logging
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from games.engine import Game, Rules, Viewer
from games.engine.codes import check_solvable
from games.engine.refusals import Unavailable
from games.engine.shapes import BoardView
from games.engine.solver_shapes import BoardOutlook, Chances, Outlook
from games.engine.visibility import outlook_boards, tells_leaders
from games.runtime import database
from games.watching.tasks import last_loss
from games.workers import pools, tasks
from games.workers.tasks import History, Prospect

logger = logging.getLogger(__name__)

# A request waits this many seconds. The work then continues, so a later request finds it done.
LONGEST_WAIT = 10

T = TypeVar("T")
# A function that a solver process runs on a position: the rules and the rows so far.
Forecast = Callable[[Rules, History], T]

_positions: LRUCache[tuple[Forecast[Any], Rules, History], Future[Any]] = LRUCache(maxsize=16384)
_lock = threading.Lock()


def outlook_of(
    game: Game,
    viewer: Viewer,
    now: float,
    number: int | None = None,
    *,
    course: bool = False,
    asker: str = "",
) -> Outlook:
    """Return the outlook of round `number`, or the latest. Solver work is queued as `asker`'s."""
    number = len(game.rounds) if number is None else number
    boards = outlook_boards(game, viewer, now, number)
    rules = game.options.rules
    check_solvable(rules)
    forecast = tasks.count_only if game.mode.code_moves else tasks.prospect
    known = _work_out(
        forecast, rules, {history for board in boards for history in _histories(board)}, asker
    )
    outlook: Outlook = {
        "round": number,
        "boards": [
            _board_outlook(
                board,
                [known[history] for history in _histories(board)],
                course,
                game.mode.code_moves,
            )
            for board in boards
        ],
    }
    if tells_leaders(game, viewer, number):
        outlook["leaders"] = _leaders(rules, boards, asker)
    return outlook


def _leaders(rules: Rules, boards: list[BoardView], asker: str) -> list[int]:
    """Return the seats whose guesses have the least total loss, among those that can still win."""
    seen = {
        board["seat"]: history
        for board in boards
        if board["status"] in ("open", "solved") and (history := tasks.history_of(board))
    }
    if len(seen) < 2:
        return []
    steps = {seat: [rows[: n + 1] for n in range(len(rows))] for seat, rows in seen.items()}
    losses = _work_out(last_loss, rules, {step for own in steps.values() for step in own}, asker)
    # Judging compares losses at six decimals too.
    totals = {seat: round(sum(losses[step] for step in own), 6) for seat, own in steps.items()}
    return [seat for seat, total in totals.items() if total == min(totals.values())]


def _histories(board: BoardView) -> list[History]:
    """Return every position of the board, leaving out a solving row, which may be hidden."""
    misses = tasks.history_of(board)[: len(board["rows"]) - (board["status"] == "solved")]
    return [misses[:count] for count in range(len(misses) + 1)]


def _board_outlook(
    board: BoardView, prospects: list[Prospect], course: bool, code_moves: bool
) -> BoardOutlook:
    if board["status"] == "solved":
        prospects = [*prospects, Prospect(1, {} if code_moves else {len(board["rows"]): 1.0}, True)]
    chances = [
        Chances(finish={str(row): chance for row, chance in finish.items()}, proven=proven)
        for _, finish, proven in prospects
    ]
    if board["status"] not in ("open", "solved"):
        latest = Chances(finish={}, proven=True)
    else:
        latest = chances[-1]
    outlook: BoardOutlook = {
        "seat": board["seat"],
        "left": [each.possible for each in prospects[1:]],
        "finish": latest["finish"],
        "proven": latest["proven"],
    }
    if course:
        outlook["course"] = chances
    return outlook


def _work_out(
    forecast: Forecast[T], rules: Rules, histories: Iterable[History], asker: str
) -> dict[History, T]:
    with _lock:
        futures = _futures(forecast, rules, histories, asker)
    if unfinished := [future for future in futures.values() if not future.done()]:
        # Waiting spectators release their connections, or they could leave none for players.
        database.release()
        if wait(unfinished, LONGEST_WAIT).not_done:
            raise Unavailable("The solver is busy. Try again in a moment.")
    try:
        return {history: future.result() for history, future in futures.items()}
    except Exception as error:
        is_ours = not isinstance(error, pools.WorkerLost)
        logger.error("The solver failed: %s", error, exc_info=is_ours)
        raise Unavailable("The solver could not work that out just now. Try again.") from error


def _futures(
    forecast: Forecast[T], rules: Rules, histories: Iterable[History], asker: str
) -> dict[History, Future[T]]:
    pool, futures = pools.outlook_pool(rules), {}
    has_room = pool.has_room_for(asker)
    for history in histories:
        future = _positions.get((forecast, rules, history))
        if future is None or (future.done() and future.exception()):
            if not has_room:
                raise Unavailable("The solver is busy. Try again in a moment.")
            future = pool.submit(partial(forecast, rules, history), asker)
            _positions[forecast, rules, history] = future
        futures[history] = future
    return futures
