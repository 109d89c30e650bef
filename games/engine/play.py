"""The ways a game changes. Each returns the next version, or the same game if nothing changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from games.engine import absence, invitations, judging, moves, rounds, seating, timers
from games.engine import commands as c
from games.engine.codes import check_solvable
from games.engine.options import Options
from games.engine.points import series_wins
from games.engine.refusals import Forbidden, NotSeated, WrongPhase
from games.engine.state import Departure, EndReason, Game, Person, Shared


def new_game(
    game_id: str,
    options: Options,
    creator: Person,
    now: float,
    rng: Random,
    *,
    secret: str | None = None,
    shared: Shared | None = None,
) -> Game:
    """Return a new game with its creator in seat 0. A solo game may be given its secret."""
    game = seating.join(Game(game_id, options, now, shared=shared), creator, now, rng)
    if secret is not None:
        (played,) = game.rounds
        game = game.with_round(played.with_board(replace(played.boards[0], secret=secret)))
    return replace(game, expires_at=timers.expiry(game, now))


def settle(game: Game, now: float, rng: Random) -> Game:
    """Carry out the game's deadline if it has passed."""
    due = timers.wakes_at(game)
    if due is None or due > now:
        return game
    return _next_version(game, timers.fire(game, now, rng), now)


def apply(
    game: Game,
    person: Person,
    command: c.GameCommand,
    now: float,
    rng: Random,
    last_seen: Mapping[str, float] | None = None,
) -> Game:
    """Carry out a command or raise a Refusal. `last_seen` says when each player was last seen."""
    game = settle(game, now, rng)
    return _next_version(game, _carry_out(game, person, command, now, rng, last_seen or {}), now)


def _carry_out(
    game: Game,
    person: Person,
    command: c.GameCommand,
    now: float,
    rng: Random,
    last_seen: Mapping[str, float],
) -> Game:
    if isinstance(command, c.Join):
        return seating.join(game, person, now, rng)
    if isinstance(command, c.Decline):
        return invitations.decline(game, person.id, now, rng)
    if isinstance(command, c.Leave) and game.seat_of(person.id) is None:
        return game
    seat = _seat_of(game, person)
    match command:
        case c.Guess():
            return moves.guess(game, seat, command, last_seen, now, rng)
        case c.Answer():
            return moves.answer(game, seat, command, now, rng)
        case c.SetCode():
            return moves.set_code(game, seat, command, now)
        case c.Ready():
            return seating.ready(game, seat, command.round, now, rng)
        case c.Start():
            return seating.start(game, seat, last_seen, now, rng)
        case c.Kick():
            return seating.kick(game, seat, command.player, now)
        case c.AddBot():
            return seating.add_bot(game, seat, command.level, now, rng)
        case c.SetListed():
            return seating.set_listed(game, seat, command.listed)
        case c.Resign():
            return absence.resign(game, seat, now, rng)
        case c.Leave():
            return absence.leave(game, seat, now, rng)
        case c.Claim():
            return absence.claim(game, seat, last_seen, now, rng)


def rematch(
    game: Game, offer: Game | None, person: Person, new_id: str, now: float, rng: Random
) -> tuple[Game, Game]:
    """Seat a player in the game's rematch, creating it if none is open. Return both games."""
    seat = _seat_of(game, person)
    if game.shared:
        raise Forbidden("A daily code or challenge is played only once.")
    if game.party:
        raise Forbidden("In a party, the host starts the next round.")
    if not game.ended:
        raise WrongPhase("A rematch can be offered once the game is over.")
    if not game.rounds:
        raise WrongPhase("This game never started, so there is nothing to play again.")
    if offer is not None:
        offer = settle(offer, now, rng)
        if offer.rounds or not offer.ended:
            return game, apply(offer, person, c.Join(), now, rng)
        if offer.end_reason == "declined" and offer.seat_of(person.id) is not None:
            raise Forbidden("Your rival has declined a rematch.")
    offer = _new_offer(game, seat, new_id, now)
    for guest in [person, *(other.person for other in game.seats if other.person.bot)]:
        offer = seating.join(offer, guest, now, rng)
    offer = replace(offer, expires_at=timers.expiry(offer, now))
    return _next_version(game, replace(game, rematch=new_id), now), offer


def _new_offer(game: Game, seat: int, new_id: str, now: float) -> Game:
    people = enumerate(other.person for other in game.seats)
    invited = {person.id: series_wins(game, n) for n, person in people if person.active}
    if len(invited) < game.mode.fewest_seats:
        raise Forbidden("There is nobody left to play again: your rival has left the site.")
    options = game.mode.rematch_options(game, seat)
    offer = Game(new_id, options, now, previous=game.id, invited=invited)
    return replace(offer, club=game.club, members_only=game.members_only)


def take_hint(game: Game, person: Person, now: float) -> Game:
    """Mark a plain solo game as assisted, or refuse the hint."""
    _seat_of(game, person)
    if not game.takes_hints:
        raise Forbidden("Hints are for plain solo games only.")
    seating.check_not_ended(game)
    check_solvable(game.options.rules)
    return game if game.assisted else _next_version(game, replace(game, assisted=True), now)


def take_losses(
    game: Game, number: int, losses: Mapping[int, Sequence[float]], now: float, rng: Random
) -> Game:
    """Judge round `number` from each seat's row losses, unless it no longer waits for them."""
    if not judging.awaits_judging(game) or len(game.rounds) != number:
        return game
    return _next_version(game, judging.judge(game, losses, now, rng), now)


def remove(game: Game, player: str, cause: Departure, now: float, rng: Random) -> Game:
    """Take a player out of a game that has not ended: from their seat, or one kept for them."""
    seat = game.seat_of(player)
    if game.ended:
        return game
    left = game if seat is None else absence.resign(game, seat, now, rng, cause)
    return _next_version(game, invitations.uninvite(left, player, "left", now, rng), now)


def free_seats(game: Game, last_seen: Mapping[str, float], now: float) -> Game:
    """Offer abandoned seats in the lobby again."""
    gone = seating.abandoned_seats(game, last_seen, now)
    return _next_version(game, seating.unseat(game, gone, now), now) if gone else game


def call_off(game: Game, now: float, reason: EndReason = "staff") -> Game:
    """Abort a game on behalf of staff or of its league, rather than of a player."""
    seating.check_not_ended(game)
    return _next_version(game, rounds.abort(game, reason, now), now)


def _seat_of(game: Game, person: Person) -> int:
    seat = seating.own_seat(game, person)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    return seat


def _next_version(old: Game, new: Game, now: float) -> Game:
    if new is old:
        return old
    return replace(new, version=old.version + 1, expires_at=timers.expiry(new, now))
