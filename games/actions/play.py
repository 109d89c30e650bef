"""Starting games and playing them."""

import logging
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from games import engine, models
from games.actions.changes import RNG, LockedGames, lock_games
from games.actions.invitations import check_not_refused
from games.engine import Command, Game, Options, Person, Refusal
from games.engine.play import remove
from games.engine.refusals import BadRequest, ServerError, Unauthenticated, Unavailable
from games.engine.state import Departure, Level
from games.models.fields import new_id
from games.queries import presence

logger = logging.getLogger(__name__)

# A rematch, a quick match or a merge locks a game that it learns of only from another, so no
# one order of locks fits all. PostgreSQL then rolls one transaction back, and the other goes on.
DEADLOCK, TRIES = "40P01", 3


class Move(NamedTuple):
    game_id: str
    person: Person
    command: Command


def create_game(person: Person, options: Options, now: float, bot: Level | None = None) -> Game:
    """A new game. With `bot`, bots take the other seats and play begins."""
    game = engine.new_game(new_id(), options, person, now, RNG)
    if bot:
        if options.seats == 1:
            raise BadRequest("A solo game has no seat for a bot.")
        for _ in range(options.seats - 1):
            game = engine.apply(game, person, engine.AddBot(bot), now, RNG)
        game = engine.apply(game, person, engine.Ready(1), now, RNG)
    with lock_games([], now) as locked:
        locked.actors.add((game.id, person.id))
        return locked.put(game)


def perform(move: Move, now: float) -> Game:
    """Carry out one command. When this returns, it is stored."""
    (outcome,) = perform_all([move], now)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def perform_all(
    moves: Sequence[Move], now: float, *, wait: bool = True, tries: int = TRIES
) -> list[Game | Refusal]:
    """Carry out commands in order under one commit. None can spoil another."""
    try:
        with lock_games({move.game_id for move in moves}, now, wait=wait) as locked:
            return [_attempt(locked, move) for move in moves]
    except (OperationalError, InterfaceError) as error:
        if tries > 1 and getattr(error.__cause__, "sqlstate", None) == DEADLOCK:
            return perform_all(moves, now, wait=wait, tries=tries - 1)
        logger.warning("The database did not take %d commands: %s", len(moves), error)
        return [not_stored() for _ in moves]
    except Exception:
        if len(moves) > 1:
            return [outcome for move in moves for outcome in perform_all([move], now, wait=wait)]
        logger.exception("A %s in game %s failed", moves[0].command.type, moves[0].game_id)
        return [ServerError("Something went wrong on the server, and nothing was stored.")]


def not_stored() -> Unavailable:
    return Unavailable("The server could not store that just now. Send it again.")


def _attempt(locked: LockedGames, move: Move) -> Game | Refusal:
    try:
        game = _carry_out(locked, locked.get(move.game_id), move.person, move.command)
        locked.actors.add((game.id, move.person.id))
        return locked.put(game)
    except Refusal as refusal:
        return refusal


def _carry_out(locked: LockedGames, game: Game, person: Person, command: Command) -> Game:
    if isinstance(command, engine.Join | engine.Rematch):
        person = _as_stored(person)
    if isinstance(command, engine.Rematch):
        offer = locked.get(game.rematch) if game.rematch else None
        game, offer = engine.rematch(game, offer, person, new_id(), locked.now, RNG)
        if len(offer.seats) == len(offer.kept_for) == 1:
            check_not_refused(person, offer.kept_for[0])
        locked.put(offer)
        locked.actors.add((offer.id, person.id))
        return game
    on_absence = isinstance(command, engine.Claim | engine.Start)
    seen = presence.last_seen([game.id])[game.id] if on_absence else None
    return engine.apply(game, person, command, locked.now, RNG, seen)


def _as_stored(person: Person) -> Person:
    """A socket knows its player as they were when it connected; a new seat needs today's name."""
    player = models.Player.objects.filter(id=person.id, banned=False).first()
    if player is None or player.gone:
        raise Unauthenticated("You are no longer signed in.")
    return player.person


def remove_player(player: models.Player, ids: Iterable[str], cause: Departure, now: float) -> None:
    """Take a player out of these games: from their seats, and from any that are kept for them."""
    with lock_games(ids, now) as locked:
        for game in locked:
            locked.put(remove(game, player.id, cause, now, RNG))
