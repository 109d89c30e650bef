"""Finding the moves that bots have to make, and claiming their games for one process."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q
from django.utils.crypto import salted_hmac

from games import engine, models, store
from games.engine import Game
from games.engine.timers import bot_turns
from games.play.actions.commands import Move
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic

# A claim lasts this many seconds, so another process can take over from one that has died.
LEASE = 6
MOST_GAMES = 1000


class Turn(NamedTuple):
    """One move of one bot. Row 0 is the setting of the code."""

    game_id: str
    round: int
    seat: int
    row: int
    # If this is true, the bot is the maker, and answers the guess that waits in that row.
    answers: bool = False


def owed_turns(process: str, now: float) -> tuple[dict[Turn, tuple[Game, float]], list[str]]:
    """Return the bot turns that this process has to play, and the games to claim or renew.

    Each turn is mapped to its game and the time when the move is due.
    """
    lapsed = Q(bot_claim=None) | Q(bot_claim__until__lte=as_datetime(now))
    waiting = models.Game.objects.filter(bot_moves_at__isnull=False, damage=None)
    open_to_us = waiting.filter(lapsed | Q(bot_claim__process=process)).order_by("bot_moves_at")
    rows = list(open_to_us.values_list("id", "bot_claim__process", "bot_claim__until")[:MOST_GAMES])
    own = [game_id for game_id, holder, _ in rows if holder == process]
    soon = as_datetime(now + LEASE / 2)
    games = store.load(own).values() if own else ()
    return (
        {_turn(game, owed.seat): (game, owed.at) for game in games for owed in bot_turns(game)},
        [game_id for game_id, _, until in rows if until is None or until <= soon],
    )


@atomic
def claim(ids: Collection[str], process: str, now: float) -> None:
    claims, until = models.BotClaim.objects, as_datetime(now + LEASE)
    claims.filter(game__in=ids, process=process).update(until=until)
    claims.filter(until__lte=as_datetime(now)).delete()
    fresh = (
        models.BotClaim(game_id=game_id, process=process, until=until) for game_id in sorted(ids)
    )
    claims.bulk_create(fresh, ignore_conflicts=True)


def _turn(game: Game, seat: int) -> Turn:
    played = game.rounds[-1]
    if played.waiting:
        return Turn(game.id, len(game.rounds), seat, len(played.waiting.rows) + 1, answers=True)
    board = played.board_of(seat) if played.phase == "breaking" else None
    return Turn(game.id, len(game.rounds), seat, len(board.rows) + 1 if board else 0)


def seed_of(turn: Turn) -> bytes:
    """Return a random seed that is derived from SECRET_KEY, and so is the same in every process.

    A process that takes a turn over sends the same command, and a duplicate changes nothing. The
    code that a bot sets has a separate seed, so that its guesses do not hint at it.
    """
    board = f"{turn.game_id} {turn.round} {turn.seat}{'' if turn.row else ' code'}"
    return salted_hmac("games.bots", board, algorithm="sha256").digest()


def move(game: Game, turn: Turn, code: str) -> Move:
    command: engine.Command
    if turn.answers:
        command = engine.Answer(turn.round, turn.row, code)
    elif turn.row:
        command = engine.Guess(turn.round, turn.row, code)
    else:
        command = engine.SetCode(turn.round, code)
    return Move(game.id, game.seats[turn.seat].person, command)
