"""Setting a code, guessing it, and answering a guess. Each is safe to send twice."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.engine.codes import parse_code, score
from games.engine.commands import Answer, Guess, SetCode
from games.engine.keys import give_keys, take_guess
from games.engine.refusals import BadCode, Stale, WrongPhase, WrongRole
from games.engine.rounds import advance, break_if_set, call_last
from games.engine.seating import check_not_ended
from games.engine.state import Board, Game, Round


def set_code(game: Game, seat: int, command: SetCode, now: float) -> Game:
    if not game.mode.makers:
        raise WrongRole("The computer picks the code in this game.")
    if game.status == "waiting" and command.round == 1:
        return _set_early(game, seat, command.code)
    played = _round_named(game, command.round)
    board = played.made_by(seat)
    if board is None:
        raise WrongRole("You are cracking the code this round, not hiding it.")
    code = parse_code(command.code, game.options.rules)
    if board.drawn:
        raise Stale("Time ran out, so a code was picked for you.")
    if (board.first_code or board.secret) == code:
        return game
    if board.secret is not None:
        raise Stale("You have already hidden this round's code.")
    check_not_ended(game)
    return game.with_round(break_if_set(game, played.with_board(replace(board, secret=code)), now))


def _set_early(game: Game, number: int, text: str) -> Game:
    if not game.mode.sets_first_code(game.options, number):
        raise WrongRole("Only a player who is sure to hide the first code can hide it before play.")
    seat, code = game.seats[number], parse_code(text, game.options.rules)
    if seat.early_code not in (None, code):
        raise Stale("You have already hidden this round's code.")
    return game if seat.early_code else game.with_seat(number, replace(seat, early_code=code))


def guess(
    game: Game, seat: int, command: Guess, last_seen: Mapping[str, float], now: float, rng: Random
) -> Game:
    played = _round_named(game, command.round)
    board = played.board_of(seat)
    if board is None and played.made_by(seat):
        raise WrongRole("You are hiding the code this round, so you cannot guess.")
    if board is None:
        raise WrongRole("You have resigned, so you cannot guess.")
    code = parse_code(command.code, game.options.rules)
    if 1 <= command.row <= len(board.rows):
        if board.rows[command.row - 1].code != code:
            raise Stale("Guess %(row)s has already been made.", row=command.row)
        return game
    if board.pending:
        if (command.row, code) != (len(board.rows) + 1, board.pending.code):
            raise WrongPhase("Your last guess is still waiting for its keys.")
        return game
    _check_open(game, played, board, command.row)
    played = take_guess(game, board, code, now, last_seen)
    if played.started_at is None:
        # An early guess starts the round, because every guess is timed from that start.
        played = replace(played, started_at=played.began_at)
    if code == board.secret and not played.waiting:
        played = call_last(game, played, now)
    return advance(game.with_round(played), now, rng)


def answer(game: Game, seat: int, command: Answer, now: float, rng: Random) -> Game:
    if not game.mode.code_moves:
        raise WrongRole("The code can move only in a chase.")
    board = _round_named(game, command.round).made_by(seat)
    if board is None:
        raise WrongRole("You are cracking the code this round, not hiding it.")
    code = parse_code(command.code, game.options.rules)
    if 1 <= command.row <= len(board.rows):
        if board.rows[command.row - 1].held != code:
            raise Stale(
                "Guess %(row)s already has its keys, so your code did not move.", row=command.row
            )
        return game
    check_not_ended(game)
    if board.pending is None:
        raise WrongPhase("No guess is waiting for its keys.")
    if command.row != len(board.rows) + 1:
        raise Stale(
            "The next row is %(row)s, not %(sent)s.", row=len(board.rows) + 1, sent=command.row
        )
    for number, row in enumerate(board.rows, 1):
        if score(code, row.code) != (row.exact, row.misplaced):
            raise BadCode("That code would change the keys of guess %(row)s.", row=number)
    return advance(give_keys(game, now, code), now, rng)


def _round_named(game: Game, number: int) -> Round:
    if 1 <= number <= len(game.rounds):
        return game.rounds[number - 1]
    check_not_ended(game)
    if not game.rounds:
        raise WrongPhase("The game has not started yet.")
    raise Stale("This is round %(round)s, not round %(sent)s.", round=len(game.rounds), sent=number)


def _check_open(game: Game, played: Round, board: Board, row: int) -> None:
    check_not_ended(game)
    if played is not game.rounds[-1]:
        raise Stale("That round is over.")
    if board.status != "open":
        raise WrongPhase("Your board is finished for this round.")
    if played.phase == "setting" and not game.guesses_early(board.seat):
        raise WrongPhase("The code has not been hidden yet.")
    if played.phase == "countdown":
        raise WrongPhase("Wait for the countdown to end.")
    if row != len(board.rows) + 1:
        raise Stale("The next row is %(row)s, not %(sent)s.", row=len(board.rows) + 1, sent=row)
