"""What happens when nobody acts: deadlines, idle games, and the pace of bots."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.engine.absence import depart
from games.engine.codes import draw_code
from games.engine.keys import give_keys
from games.engine.rounds import abort, advance, begin_round, close_boards, end_round, start_breaking
from games.engine.seating import unseat
from games.engine.state import Board, Game, Level, Resignation

IDLE_TIME = 24 * 60 * 60
REMATCH_TIME = 5 * 60
CONFIRM_TIME = 15
SLOW_TIME = 14 * 24 * 60 * 60
# Bots pause for this range of seconds in a duel or swap, and in a race once all people finish.
BRISK_PAUSE = (1, 4)
# A bot pauses for this range of seconds before it answers, whether or not it moves its code.
ANSWER_PAUSE = (1.2, 2.5)
RACE_PAUSES: dict[Level, tuple[int, int]] = {
    "easy": (18, 32),
    "medium": (14, 26),
    "hard": (11, 21),
    "perfect": (8, 16),
}


class BotTurn(NamedTuple):
    at: float
    seat: int


def expiry(game: Game, now: float) -> float | None:
    """Return when a game that has just changed will count as idle."""
    if game.ended or game.mode.solo:
        return None
    slow = game.options.pace == "slow"
    if game.previous and game.status == "waiting":
        return game.expires_at or now + (SLOW_TIME if slow else REMATCH_TIME)
    if game.confirming:
        return min(game.expires_at or now, now + CONFIRM_TIME)
    return now + (SLOW_TIME if slow else IDLE_TIME)


def wakes_at(game: Game) -> float | None:
    """Return when the game next changes without a player's action."""
    deadline = game.rounds[-1].deadline if game.rounds else None
    # A deadline is at most an hour away, so it always comes before the game is idle.
    return game.expires_at if deadline is None else deadline


def fire(game: Game, now: float, rng: Random) -> Game:
    """Carry out the deadline that `wakes_at` names."""
    if game.confirming:
        return unseat(game, [n for n, seat in enumerate(game.seats) if not seat.is_ready], now)
    if game.status == "waiting":
        return abort(game, "lapsed" if game.previous else "idle", now)
    current = game.rounds[-1]
    if current.deadline is None:
        if game.must_act == game.remaining:
            return abort(game, "idle", now)
        return depart(game, game.must_act, Resignation(now, "idle"), rng)
    match current.phase:
        case "setting":
            boards = tuple(_with_code(game, board, rng) for board in current.boards)
            return game.with_round(start_breaking(game, replace(current, boards=boards), now))
        case "countdown":
            # All the boards of a party's round share one deadline, whenever each is settled.
            began = current.deadline if game.party else now
            return game.with_round(start_breaking(game, current, began))
        case "breaking" if current.waiting:
            return advance(give_keys(game, now), now, rng)
        case "breaking":
            return advance(game.with_round(close_boards(current, "timed_out", now)), now, rng)
        case "judging":
            return end_round(game, now, rng)
        case "over":
            return begin_round(game, now, rng)


def _with_code(game: Game, board: Board, rng: Random) -> Board:
    if board.secret:
        return board
    return replace(board, secret=draw_code(game.options.rules, rng), drawn=True)


def bot_turns(game: Game) -> list[BotTurn]:
    """Return the time and seat of each move that a bot is due to make."""
    return [
        _turn_of(game, seat, level)
        for seat in game.must_act
        if (level := game.seats[seat].person.bot) and game.rounds[-1].phase != "countdown"
    ]


def bot_turn(game: Game) -> BotTurn | None:
    return min(bot_turns(game), default=None)


def _turn_of(game: Game, seat: int, level: Level) -> BotTurn:
    current = game.rounds[-1]
    if (waiting := current.waiting) and waiting.pending:
        dice = Random(f"{game.id} {len(game.rounds)} {seat} {len(waiting.rows)}")
        return BotTurn(waiting.pending.at + dice.uniform(*ANSWER_PAUSE), seat)
    board = current.board_of(seat)
    rows = board.rows if board else ()
    # Once every person has finished, nobody should have to sit through a slow bot.
    people = any(not game.seats[other].person.bot for other in game.must_act)
    # A bot slows to a human pace only while it races a person to break the same code.
    racing = people and current.has_one_code and current.phase == "breaking"
    # The seed uses only public facts, so that a pause says nothing about the codes left.
    dice = Random(f"{game.id} {len(game.rounds)} {seat} {len(rows)}")
    pause = dice.uniform(*(RACE_PAUSES[level] if racing else BRISK_PAUSE))
    if game.options.clock:
        pause = min(pause, game.options.clock / 8)
    return BotTurn((rows[-1].at if rows else current.started_at or current.began_at) + pause, seat)
