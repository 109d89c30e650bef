"""Starting games and playing them."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, transaction

from games import engine, models, store
from games.engine import Command, Game, Options, Person, Refusal
from games.engine.keys import missed_last_answer
from games.engine.refusals import BadRequest, ServerError
from games.engine.state import Level
from games.models.fields import is_id, new_id
from games.play.actions.invitations import check_may_ask
from games.play.actions.locking import LockedGames, lock_games
from games.play.queries import presence
from games.play.queries.viewers import check_may_open
from games.runtime.outages import not_stored
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic, retried
from games.store import locks

logger = logging.getLogger(__name__)

# The players that a transaction has locked, by id.
Players = Mapping[str, models.Player]


class Move(NamedTuple):
    game_id: str
    person: Person
    command: Command


@atomic
def create_game(person: Person, options: Options, now: float, bot: Level | None = None) -> Game:
    """Create a game. With `bot`, bots of that level take the other seats and play begins."""
    person = locks.lock_person(person)
    if person.card_club:
        options = replace(options, lobby=False)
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


def perform_all(moves: Sequence[Move], now: float, *, wait: bool = True) -> list[Game | Refusal]:
    """Carry out commands in order in one transaction. If one fails, the others still count."""
    try:
        return _perform_together(moves, now, wait)
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database did not take %d commands: %s", len(moves), error)
        return [not_stored() for _ in moves]
    except Exception:
        if len(moves) > 1:
            return [outcome for move in moves for outcome in perform_all([move], now, wait=wait)]
        logger.exception("A %s in game %s failed", moves[0].command.type, moves[0].game_id)
        return [ServerError("Something went wrong on the server, and nothing was stored.")]


@retried
def _perform_together(moves: Sequence[Move], now: float, wait: bool) -> list[Game | Refusal]:
    seating = [move for move in moves if isinstance(move.command, engine.Join | engine.Rematch)]
    # Only a new seat needs its player locked, so a batch of guesses has no outer transaction.
    with transaction.atomic() if seating else nullcontext():
        held = locks.lock_players(_to_be_seated(seating), wait=wait) if seating else {}
        with lock_games({move.game_id for move in moves}, now, wait=wait) as locked:
            return [_attempt(locked, held, move) for move in moves]


def _to_be_seated(moves: Sequence[Move]) -> set[str]:
    """Return the ids of the players who ask for a seat, and of their rivals in a rematch."""
    replayed = [move.game_id for move in moves if isinstance(move.command, engine.Rematch)]
    seats = models.Seat.objects.filter(game__in=list(filter(is_id, replayed)), player__bot="")
    return {*(move.person.id for move in moves), *seats.values_list("player", flat=True)}


def _attempt(locked: LockedGames, held: Players, move: Move) -> Game | Refusal:
    try:
        game = _carry_out(locked, held, locked.get(move.game_id), move.person, move.command)
        locked.actors.add((game.id, move.person.id))
        return locked.put(game)
    except Refusal as refusal:
        return refusal


def _carry_out(
    locked: LockedGames, held: Players, game: Game, person: Person, command: Command
) -> Game:
    if not person.bot:
        check_may_open(game, person.id)
    if isinstance(command, engine.Join | engine.Rematch):
        # A socket's copy of its player may be out of date, so a new seat uses the locked row.
        _check_held(held, [person])
        person = locks.refreshed(person, held)
    if isinstance(command, engine.Rematch):
        _check_held(held, [seat.person for seat in game.seats])
        offer = locked.get(game.rematch) if game.rematch else None
        fresh_id = new_id()
        game, offer = engine.rematch(game, offer, person, fresh_id, locked.now, RNG)
        if offer.id == fresh_id:
            check_may_ask(person, offer.kept_for, locked.now)
        locked.put(offer)
        locked.actors.add((offer.id, person.id))
        return game
    on_absence = isinstance(command, engine.Claim | engine.Start) or missed_last_answer(game)
    seen = presence.last_seen([game.id])[game.id] if on_absence else None
    return engine.apply(game, person, command, locked.now, RNG, seen)


def _check_held(held: Players, people: Iterable[Person]) -> None:
    """Raise `Busy`, which makes the queue retry, if one of these people could not be locked."""
    if any(person.id not in held and not person.bot for person in people):
        raise store.Busy("The server could not store that just now. Send it again.")
