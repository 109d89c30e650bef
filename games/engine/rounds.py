"""The course of a game: how rounds begin and end, and how the game ends with them."""

from dataclasses import replace
from random import Random

from games.engine.codes import draw_code
from games.engine.endings import is_complete, level_until_judged, winners_of
from games.engine.keys import give_keys
from games.engine.state import Board, BoardStatus, EndReason, Game, Round

LAST_CALL = 120
SETTING_TIME = 60
# If the solver has not judged a round after this many seconds, it goes on without losses.
JUDGING_TIME = 5 * 60


def begin_game(game: Game, now: float, rng: Random) -> Game:
    return begin_round(replace(game, status="playing", started_at=now), now, rng)


def begin_round(game: Game, now: float, rng: Random) -> Game:
    seats = tuple(replace(seat, ready=False, early_code=None) for seat in game.seats)
    return replace(game, seats=seats, rounds=(*game.rounds, _new_round(game, now, rng)))


def _new_round(game: Game, now: float, rng: Random) -> Round:
    mode, makers = game.mode, game.mode.boards(game, rng)
    if mode.makers:
        codes: dict[int | None, str | None] = {n: s.early_code for n, s in enumerate(game.seats)}
        boards = tuple(Board(seat, secret=codes[by], maker=by) for seat, by in makers.items())
        deadline = now + SETTING_TIME if game.options.clock else None
        return break_if_set(game, Round("setting", boards, now, deadline=deadline), now)
    secret = draw_code(game.options.rules, rng)
    boards = tuple(Board(seat, secret=secret, drawn=True) for seat in makers)
    drawn = Round("countdown", boards, now, deadline=now + mode.countdown)
    return drawn if mode.countdown else start_breaking(game, drawn, now)


def break_if_set(game: Game, current: Round, now: float) -> Round:
    all_set = all(board.secret for board in current.boards)
    return start_breaking(game, current, now) if all_set else current


def start_breaking(game: Game, current: Round, now: float) -> Round:
    clock = game.options.clock
    deadline = now + clock if clock else None
    return replace(
        current, phase="breaking", started_at=current.started_at or now, deadline=deadline
    )


def call_last(game: Game, current: Round, now: float) -> Round:
    """After the first solve, give the other players at most `LAST_CALL` seconds to finish."""
    if not game.mode.has_last_call(game.options):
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
    """End the round once no board is open, and begin the next once every player is ready."""
    current = game.rounds[-1]
    if current.phase == "over":
        # The leader's last challenger may have left during the pause.
        if is_complete(game):
            return finish(game, winners_of(game), "completed", now)
        all_ready = all(game.seats[seat].is_ready for seat in game.remaining)
        return begin_round(game, now, rng) if all_ready else game
    if current.phase == "judging" or any(board.status == "open" for board in current.boards):
        return game
    if game.options.ranking == "skill" or level_until_judged(game):
        return game.with_round(replace(current, phase="judging", deadline=now + JUDGING_TIME))
    return end_round(game, now, rng)


def end_round(game: Game, now: float, rng: Random) -> Game:
    over = replace(game.rounds[-1], phase="over", ended_at=now, deadline=None)
    game = game.with_round(over)
    if is_complete(game):
        return finish(game, winners_of(game), "completed", now)
    if not game.mode.pause:
        return begin_round(game, now, rng)
    return advance(game.with_round(replace(over, deadline=now + game.mode.pause)), now, rng)


def finish(game: Game, winners: tuple[int, ...], reason: EndReason, now: float) -> Game:
    return replace(_end(game, reason, now), status="finished", winners=winners)


def abort(game: Game, reason: EndReason, now: float) -> Game:
    return replace(_end(game, reason, now), status="aborted")


def _end(game: Game, reason: EndReason, now: float) -> Game:
    game = give_keys(game, now)
    if game.rounds:
        last = close_boards(game.rounds[-1], "cancelled", now)
        ended_at = now if last.ended_at is None else last.ended_at
        game = game.with_round(replace(last, phase="over", ended_at=ended_at, deadline=None))
    return replace(game, end_reason=reason, ended_at=now)
