"""The course of a game: how rounds begin and end, and how the game ends with them."""

from dataclasses import replace
from random import Random

from games.engine.codes import draw_code
from games.engine.points import winners_on_points
from games.engine.state import Board, BoardStatus, EndReason, Game, Round

COUNTDOWN = 3
PAUSE = 20
LAST_CALL = 120
SETTING_TIME = 60


def begin_game(game: Game, now: float, rng: Random) -> Game:
    return begin_round(replace(game, status="playing", started_at=now), now, rng)


def begin_round(game: Game, now: float, rng: Random) -> Game:
    seats = tuple(replace(seat, ready=False) for seat in game.seats)
    return replace(game, seats=seats, rounds=(*game.rounds, _new_round(game, now, rng)))


def _new_round(game: Game, now: float, rng: Random) -> Round:
    options = game.options
    if options.mode == "duel":
        maker = _next_maker(game, rng)
        deadline = now + SETTING_TIME if options.clock else None
        return Round("setting", (Board(1 - maker),), now, maker=maker, deadline=deadline)
    boards = tuple(Board(seat) for seat in game.remaining)
    secret = draw_code(options.rules, rng)
    drawn = Round("countdown", boards, now, secret=secret, drawn=True, deadline=now + COUNTDOWN)
    return drawn if options.mode == "race" else start_breaking(game, drawn, now)


def _next_maker(game: Game, rng: Random) -> int:
    if game.rounds:
        return game.rounds[-1].boards[0].seat
    if game.options.role == "random":
        return rng.randrange(2)
    return 0 if game.options.role == "maker" else 1


def start_breaking(game: Game, current: Round, now: float) -> Round:
    clock = game.options.clock
    deadline = now + clock if clock else None
    return replace(current, phase="breaking", started_at=now, deadline=deadline)


def call_last(game: Game, current: Round, now: float) -> Round:
    """After a race's first solve, keep the others from holding the table for ever."""
    if current.deadline is not None and game.options.ranking == "fewest":
        return current
    limit = now + LAST_CALL
    return replace(current, deadline=min(limit, current.deadline or limit))


def close_boards(current: Round, status: BoardStatus, now: float) -> Round:
    boards = tuple(
        replace(board, status=status, ended_at=now) if board.status == "open" else board
        for board in current.boards
    )
    return replace(current, boards=boards)


def advance(game: Game, now: float, rng: Random) -> Game:
    """Move on if the round has no open board, or the table is ready for the next."""
    current = game.rounds[-1]
    if current.phase == "over":
        all_ready = all(game.seats[seat].is_ready for seat in game.remaining)
        return begin_round(game, now, rng) if all_ready else game
    if any(board.status == "open" for board in current.boards):
        return game
    over = replace(current, phase="over", ended_at=now, deadline=None)
    if len(game.rounds) == game.options.rounds:
        game = game.with_round(over)
        return finish(game, winners_on_points(game), "completed", now)
    if game.options.mode == "duel":
        return begin_round(game.with_round(over), now, rng)
    return advance(game.with_round(replace(over, deadline=now + PAUSE)), now, rng)


def finish(game: Game, winners: tuple[int, ...], reason: EndReason, now: float) -> Game:
    return replace(_end(game, reason, now), status="finished", winners=winners)


def abort(game: Game, reason: EndReason, now: float) -> Game:
    return replace(_end(game, reason, now), status="aborted")


def _end(game: Game, reason: EndReason, now: float) -> Game:
    if game.rounds:
        last = close_boards(game.rounds[-1], "cancelled", now)
        ended_at = now if last.ended_at is None else last.ended_at
        game = game.with_round(replace(last, phase="over", ended_at=ended_at, deadline=None))
    return replace(game, end_reason=reason, ended_at=now)
