"""The solver's jobs, as worker processes take them.

A worker imports this module, so it knows nothing of Django. The server imports it too, so each
job loads the solver, and with it NumPy, only when it runs.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple, Protocol, TypeVar

from games.engine import Feedback, Game, Rules
from games.engine.shapes import BoardView
from games.engine.solver_shapes import (
    BoardReview,
    ChaseBoardReview,
    ChaseReview,
    ChaseRowReview,
    GameReview,
    Hint,
    Insight,
    RowReview,
)
from games.engine.state import Board, Level, Row

T = TypeVar("T")
History = tuple[tuple[str, Feedback], ...]


class Runner(Protocol):
    def __call__(self, job: Callable[[], T], /) -> T: ...


def history_of(board: BoardView) -> History:
    """Return the rows that a viewer sees in full, which is all that a bot or a hint may use."""
    return tuple(
        (row["code"], Feedback(row["exact"], row["misplaced"]))
        for row in board["rows"]
        if row["code"] and row["exact"] is not None and row["misplaced"] is not None
    )


def history_in(rows: Iterable[Row]) -> History:
    return tuple((row.code, Feedback(row.exact, row.misplaced)) for row in rows)


def bot_guess(rules: Rules, history: History, level: Level, seed: bytes) -> str:
    from games import solver

    return solver.bot_guess(rules, history, level, seed)


def bot_answer(
    rules: Rules, history: History, guess: str, held: str, level: Level, seed: bytes
) -> str:
    from games import solver

    return solver.bot_answer(rules, history, guess, held, level, seed)


def hint(rules: Rules, history: History) -> Hint:
    from games import solver

    advice = solver.best_guess(rules, history)
    return {"code": advice.code, "possible": advice.possible}


def insight(rules: Rules, round_number: int, history: History) -> Insight:
    from games import solver
    from games.solver.review import FEW_CODES

    left = solver.codes_left(rules, history)
    possible = left[-1] if left else rules.size
    codes = solver.possible_codes(rules, history, possible) if possible <= FEW_CODES else []
    return {"round": round_number, "left": left, "possible": possible, "codes": codes}


class Prospect(NamedTuple):
    possible: int
    finish: dict[int, float]
    proven: bool


def prospect(rules: Rules, history: History) -> Prospect:
    from games import solver

    return Prospect(*solver.finish(rules, history))


def count_only(rules: Rules, history: History) -> Prospect:
    """Return only how many codes are left. It is for a chase, where chances make no sense."""
    from games import solver

    return Prospect(solver.codes_left(rules, history)[-1] if history else rules.size, {}, True)


def work_out(game: Game, run: Runner = lambda job: job()) -> GameReview:
    """Review an ended game.

    Each board is passed to `run` separately, so that a long review does not hold up the others.
    """
    rules = game.options.rules

    def review(board: Board) -> BoardReview:
        secret, guesses = board.secret, [row.code for row in board.rows]
        rows = run(partial(_review_rows, rules, secret, guesses)) if secret and guesses else []
        return {"seat": board.seat, "rows": rows}

    return {
        "par": run(partial(par, rules)),
        "rounds": [
            {"secret": played.secret, "boards": [review(board) for board in played.boards]}
            for played in game.rounds
        ],
    }


def work_out_chase(game: Game, run: Runner = lambda job: job()) -> ChaseReview:
    """Review an ended chase. Each board is a job for `run`."""

    def review(board: Board) -> ChaseBoardReview:
        job = partial(_review_chase, game.options.rules, board)
        return {"seat": board.seat, "rows": run(job) if board.rows else []}

    return {
        "rounds": [
            {"secret": played.secret, "boards": [review(board) for board in played.boards]}
            for played in game.rounds
        ]
    }


def _review_chase(rules: Rules, board: Board) -> list[ChaseRowReview]:
    from games import solver

    assert board.first_code is not None
    return solver.review_chase(rules, board.first_code, board.rows)


def losses(rules: Rules, board: Board) -> list[float]:
    """Return the loss of each row, as the review will give it."""
    guesses = [row.code for row in board.rows]
    return [row["loss"] for row in _review_rows(rules, board.secret or "", guesses)]


def _review_rows(rules: Rules, secret: str, guesses: list[str]) -> list[RowReview]:
    from games import solver

    return solver.review_board(rules, secret, guesses)


@lru_cache(maxsize=256)
def par(rules: Rules) -> float:
    from games import solver

    return solver.par(rules)


def draw_fitting(rules: Rules, history: History, seed: int) -> str:
    from games.solver import puzzles

    return puzzles.draw_fitting(rules, history, seed)
