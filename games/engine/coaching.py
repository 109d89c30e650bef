"""Grading a finished board, and playing on from one of its positions."""

from dataclasses import asdict, replace
from random import Random
from typing import Literal

from games.engine.options import choose_options
from games.engine.play import new_game
from games.engine.refusals import BadRequest
from games.engine.state import Board, Game, Level, Person, Row

Grade = Literal["flawless", "strong", "good", "fair", "weak", "poor"]

# These are the bots' mean losses on a Classic board, from `python -m benchmarks.grades`.
BOT_LOSSES: dict[Level, float] = {"easy": 2.94, "medium": 0.31, "hard": 0.08, "perfect": 0.0}
# Each grade has a maximum loss. A board that loses more than the last is graded poor.
BANDS: dict[Grade, float] = {"flawless": 0.0, "strong": 0.12, "good": 0.6, "fair": 1.5, "weak": 3}


def grade_of(loss: float) -> Grade:
    return next((grade for grade, most in BANDS.items() if round(loss, 2) <= most), "poor")


def is_graded(board: Board) -> bool:
    """Return whether the board was played to its end. An abandoned one would grade too well."""
    return board.status in ("solved", "failed")


def given_rows(game: Game) -> int:
    """Return how many rows the game began with. They count toward no grade and no mistake.

    `play_on` dates them at the game's creation, which is before any guess can arrive.
    """
    if not game.assisted:
        return 0
    return sum(row.at == game.created_at for row in game.rounds[0].boards[0].rows)


def rows_before(game: Game, round_number: int, seat: int, row: int) -> tuple[Row, ...]:
    played = game.rounds[round_number - 1] if 1 <= round_number <= len(game.rounds) else None
    board = played.board_of(seat) if played else None
    if board is None or not 1 <= row <= len(board.rows):
        raise BadRequest("This game has no such row.")
    return board.rows[: row - 1]


def play_on(
    game_id: str,
    like: Game,
    rows: tuple[Row, ...],
    secret: str,
    person: Person,
    now: float,
    rng: Random,
) -> Game:
    """Return an assisted solo game that begins with these rows played. `secret` must fit them."""
    options = choose_options("solo", **asdict(like.options.rules))
    game = new_game(game_id, options, person, now, rng, secret=secret)
    (played,) = game.rounds
    board = replace(played.boards[0], rows=tuple(replace(row, at=now) for row in rows))
    return replace(game.with_round(played.with_board(board)), assisted=True)
