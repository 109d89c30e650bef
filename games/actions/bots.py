"""What bots owe, and the command that pays it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from games import engine, models, store
from games.actions.play import Move
from games.analysis import tasks
from games.engine import Game, Viewer, draw_code, view
from games.engine.timers import bot_turns

MOST_GAMES = 1000


class Turn(NamedTuple):
    """One move of one bot. Row 0 is the setting of the code."""

    game_id: str
    round: int
    seat: int
    row: int


def owed_turns() -> dict[Turn, tuple[Game, float]]:
    """Every move that a bot owes, with its game and the time at which it is due."""
    waiting = models.Game.objects.filter(bot_moves_at__isnull=False).order_by("bot_moves_at")
    ids = list(waiting.values_list("id", flat=True)[:MOST_GAMES])
    games = store.load(ids).values() if ids else ()
    return {_turn(game, owed.seat): (game, owed.at) for game in games for owed in bot_turns(game)}


def _turn(game: Game, seat: int) -> Turn:
    board = game.rounds[-1].board_of(seat)
    return Turn(game.id, len(game.rounds), seat, len(board.rows) + 1 if board else 0)


def seed_of(turn: Turn) -> bytes:
    """Secret, yet the same in every process and after a restart.

    So two processes that take one turn send the same command, and the second changes nothing.
    """
    board = f"{turn.game_id} {turn.round} {turn.seat}"
    return salted_hmac("games.bots", board, algorithm="sha256").digest()


def thought(game: Game, turn: Turn, now: float) -> Callable[[], str]:
    """The job that finds the bot's code. It holds nothing but what the bot's seat may see."""
    bot, rules = game.seats[turn.seat].person, game.options.rules
    assert bot.bot is not None
    if turn.row == 0:
        return partial(draw_code, rules, Random(seed_of(turn)))
    boards = view(game, Viewer(bot.id), now)["rounds"][-1]["boards"]
    (own,) = (board for board in boards if board["seat"] == turn.seat)
    return partial(tasks.bot_guess, rules, tasks.history_of(own), bot.bot, seed_of(turn))


def move(game: Game, turn: Turn, code: str) -> Move:
    command = (
        engine.Guess(turn.round, turn.row, code) if turn.row else engine.SetCode(turn.round, code)
    )
    return Move(game.id, game.seats[turn.seat].person, command)
