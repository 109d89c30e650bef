"""Setting a code and guessing it. Both are safe to send twice."""

from dataclasses import replace
from random import Random

from games.engine.codes import parse_code, score
from games.engine.commands import Guess, SetCode
from games.engine.refusals import Stale, WrongPhase, WrongRole
from games.engine.rounds import advance, call_last, start_breaking
from games.engine.seating import check_not_ended
from games.engine.state import Board, Game, Round, Row


def set_code(game: Game, seat: int, command: SetCode, now: float) -> Game:
    if game.options.mode != "duel":
        raise WrongRole("Nobody sets the code in this game: it is drawn.")
    played = _round_named(game, command.round)
    if played.maker != seat:
        raise WrongRole("You are breaking the code this round, not setting it.")
    code = parse_code(command.code, game.options.rules)
    if played.secret == code and not played.drawn:
        return game
    if played.drawn:
        raise Stale("Time ran out, so a code was drawn for you.")
    if played.secret is not None:
        raise Stale("You have already set this round's code.")
    check_not_ended(game)
    return game.with_round(start_breaking(game, replace(played, secret=code), now))


def guess(game: Game, seat: int, command: Guess, now: float, rng: Random) -> Game:
    played = _round_named(game, command.round)
    board = played.board_of(seat)
    if board is None:
        why = "You are setting the code this round" if played.maker == seat else "You have resigned"
        raise WrongRole(f"{why}, so you cannot guess.")
    code = parse_code(command.code, game.options.rules)
    if 1 <= command.row <= len(board.rows):
        if board.rows[command.row - 1].code != code:
            raise Stale(f"Row {command.row} already holds another guess.")
        return game
    _check_open(game, played, board, command.row)
    return advance(game.with_round(_with_guess(game, played, board, code, now)), now, rng)


def _round_named(game: Game, number: int) -> Round:
    if 1 <= number <= len(game.rounds):
        return game.rounds[number - 1]
    check_not_ended(game)
    if not game.rounds:
        raise WrongPhase("The game has not started yet.")
    raise Stale(f"This is round {len(game.rounds)}, not round {number}.")


def _check_open(game: Game, played: Round, board: Board, row: int) -> None:
    check_not_ended(game)
    if played is not game.rounds[-1]:
        raise Stale("That round is over.")
    if board.status != "open":
        raise WrongPhase("Your board is finished for this round.")
    if played.phase == "setting":
        raise WrongPhase("The code has not been set yet.")
    if played.phase == "countdown":
        raise WrongPhase("Wait for the countdown to end.")
    if row != len(board.rows) + 1:
        raise Stale(f"The next row is {len(board.rows) + 1}, not {row}.")


def _with_guess(game: Game, played: Round, board: Board, code: str, now: float) -> Round:
    assert played.secret is not None
    board = replace(board, rows=(*board.rows, Row(code, *score(played.secret, code), now)))
    if code == played.secret:
        place = 1 + sum(other.status == "solved" for other in played.boards)
        board = replace(board, status="solved", ended_at=now, place=place)
        played = call_last(game, played, now)
    elif len(board.rows) == game.options.rules.rows:
        board = replace(board, status="failed", ended_at=now)
    return played.with_board(board)
