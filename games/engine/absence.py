"""Leaving a game in play: by choice, by a rival's claim, by staying idle, or by a ban."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import ceil
from random import Random

from games.engine.keys import give_keys
from games.engine.points import standings
from games.engine.refusals import Forbidden, TooEarly, WrongPhase, WrongRole
from games.engine.rounds import abort, advance, finish
from games.engine.seating import GRACE, begin_if_ready, check_not_ended, unseat
from games.engine.state import Departure, Game, Resignation

# A `leave` this soon after the start, in seconds, may have been sent from the waiting room.
CHANGE_OF_MIND = 10


def resign(game: Game, seat: int, now: float, rng: Random, cause: Departure = "resigned") -> Game:
    if game.seats[seat].resignation:
        return game
    check_not_ended(game)
    if game.status != "waiting":
        return depart(game, [seat], Resignation(now, cause), rng)
    if game.confirming and game.seats[seat].ready:
        # The rival never confirmed, so the game is called off and not offered to someone else.
        return abort(game, "left", now)
    game = unseat(game, [seat], now)
    return game if game.ended else begin_if_ready(game, now, rng)


def leave(game: Game, seat: int, now: float, rng: Random) -> Game:
    """Leave the waiting room. If play has only just begun, the player leaves without a loss."""
    if game.status == "waiting":
        return resign(game, seat, now, rng)
    if game.status == "aborted" or game.seats[seat].resignation:
        return game
    check_not_ended(game)
    assert game.started_at is not None
    if now > game.started_at + CHANGE_OF_MIND or _has_guessed(game, seat):
        raise WrongPhase("The game has begun. To leave it now, resign.")
    return depart(game, [seat], Resignation(now, "resigned"), rng, in_time=True)


def claim_times(game: Game, last_seen: Mapping[str, float]) -> dict[int, float]:
    """Return, for each seat that others wait for, when they may claim it has forfeited."""
    if game.options.pace == "slow":
        return {}
    turn_began = 0.0
    if game.rounds:
        current = game.rounds[-1]
        # A breaker's turn begins again when a guess that had to wait gets its keys.
        answered = (row.at for board in current.boards for row in board.rows[-1:] if row.waited)
        turn_began = max(answered, default=current.started_at or current.began_at)
    people = ((seat, game.seats[seat].person) for seat in game.awaited)
    return {
        seat: max(last_seen[person.id], turn_began) + GRACE
        for seat, person in people
        if person.id in last_seen and not person.bot and not game.mode.solo
    }


def claim(game: Game, seat: int, last_seen: Mapping[str, float], now: float, rng: Random) -> Game:
    if game.options.pace == "slow":
        raise Forbidden("A slow game waits for its players, so it cannot be claimed.")
    if game.seats[seat].resignation:
        raise WrongRole("You have resigned, so you cannot claim.")
    check_not_ended(game)
    if game.status == "waiting":
        raise WrongPhase("The game has not started yet.")
    times = {rival: at for rival, at in claim_times(game, last_seen).items() if rival != seat}
    if not times:
        raise TooEarly("The game is not waiting for any rival who is away.")
    gone = [rival for rival, at in times.items() if at <= now]
    if not gone:
        raise TooEarly(
            "You can claim once a rival has been away for %(grace)s s: %(wait)s s to go.",
            grace=GRACE,
            wait=ceil(min(times.values()) - now),
        )
    return depart(game, gone, Resignation(now, "claimed", claimant=seat), rng)


def depart(
    game: Game, seats: Collection[int], why: Resignation, rng: Random, *, in_time: bool = False
) -> Game:
    game = give_keys(game, why.at)
    for seat in seats:
        game = _give_up(game, seat, why)
    remaining = game.remaining
    if len(remaining) > 1 and any(not game.seats[seat].person.bot for seat in remaining):
        return advance(game, why.at, rng)
    excused = all(is_excused(game, seat, why.cause) for seat in seats)
    if excused or (in_time and not _has_solves(game)):
        return abort(game, "banned" if why.cause == "banned" else "left", why.at)
    return finish(game, tuple(standings(game)[: bool(remaining)]), why.cause, why.at)


def is_excused(game: Game, seat: int, cause: Departure) -> bool:
    """Return whether this seat can leave without losing.

    If such a departure ends the game, the game is called off and has no winner.
    """
    moved = _has_guessed(game, seat) or _has_set_code(game, seat)
    return not moved and _may_be_called_off(game, cause) and not _has_solves(game)


def _give_up(game: Game, seat: int, why: Resignation) -> Game:
    game = game.with_seat(seat, replace(game.seats[seat], resignation=why))
    played = game.rounds[-1]
    board = played.board_of(seat)
    if board is None or played.phase == "over":
        return game
    if board.status == "open":
        board = replace(board, status="resigned", ended_at=why.at)
    # A solver who leaves loses their place, so the round goes to someone who is still playing.
    return game.with_round(played.with_board(replace(board, place=None)))


def _may_be_called_off(game: Game, cause: Departure) -> bool:
    """Return whether it is rated, a rematch with an absent player, or a resigned quick match."""
    absent = cause in ("claimed", "idle")
    return game.options.rated or (game.previous is not None if absent else game.quick)


def _has_solves(game: Game) -> bool:
    return any(played.solves for played in game.rounds)


def _has_guessed(game: Game, seat: int) -> bool:
    boards = (board for played in game.rounds for board in played.boards)
    return any(board.seat == seat and (board.rows or board.pending) for board in boards)


def _has_set_code(game: Game, seat: int) -> bool:
    return any(b.maker == seat and b.is_chosen for played in game.rounds for b in played.boards)
