"""Giving a guess its keys: at once, or after a wait if the maker may move the code."""

from collections.abc import Mapping
from dataclasses import replace

from games.engine.codes import score
from games.engine.fitting import only_one_fits
from games.engine.state import Board, Game, Pending, Round, Row

# The maker has this many seconds to answer, or fewer if they are away and missed the last answer.
ANSWER_TIME, SHORT_ANSWER_TIME = 30, 5
# A maker who has not been seen for this many seconds is away.
AWAY_AFTER = 15


def take_guess(
    game: Game, board: Board, code: str, now: float, last_seen: Mapping[str, float]
) -> Round:
    """Return the round with this guess on the board, either scored or waiting for the maker."""
    assert board.secret is not None
    played = game.rounds[-1]
    if not game.mode.code_moves:
        return _with_row(game, played, board, Row(code, *score(board.secret, code), now))
    if only_one_fits(game.options.rules, board.rows):
        row = Row(code, *score(board.secret, code), now, held=board.secret)
        return _with_row(game, played, board, row)
    assert board.maker is not None
    is_away = last_seen.get(game.seats[board.maker].person.id, now) <= now - AWAY_AFTER
    allowed = SHORT_ANSWER_TIME if is_away and missed_last_answer(game) else ANSWER_TIME
    clock_left = None if played.deadline is None else round(played.deadline - now, 3)
    board = replace(
        board, pending=Pending(code, now, clock_left), first_code=board.first_code or board.secret
    )
    return replace(played.with_board(board), deadline=now + allowed)


def missed_last_answer(game: Game) -> bool:
    """Return whether the round's latest guess got its keys because the maker's time ran out."""
    boards = game.rounds[-1].boards if game.rounds and game.mode.code_moves else ()
    return any(board.rows[-1].missed for board in boards if board.rows)


def give_keys(game: Game, now: float, held: str | None = None) -> Game:
    """Score the waiting guess, if there is one, and restart the breaker's clock.

    `held` is the maker's answer. Without one, the code stays where it is.
    """
    board = game.rounds[-1].waiting if game.rounds else None
    if board is None:
        return game
    pending, secret = board.pending, held or board.secret
    assert pending is not None and secret is not None
    waited = round(now - pending.at, 3)
    row = Row(pending.code, *score(secret, pending.code), now, secret, waited, missed=held is None)
    deadline = None if pending.clock_left is None else round(now + pending.clock_left, 3)
    played = replace(game.rounds[-1], deadline=deadline)
    return game.with_round(
        _with_row(game, played, replace(board, secret=secret, pending=None), row)
    )


def _with_row(game: Game, played: Round, board: Board, row: Row) -> Round:
    board = replace(board, rows=(*board.rows, row))
    if row.code == board.secret:
        place = 1 + sum(other.status == "solved" for other in played.boards)
        board = replace(board, status="solved", ended_at=row.at, place=place)
    elif len(board.rows) == game.options.rules.rows:
        board = replace(board, status="failed", ended_at=row.at)
    return played.with_board(board)
