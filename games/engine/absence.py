"""Leaving a game in play: by choice, by a rival's claim, or by staying idle."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import ceil
from random import Random

from games.engine.refusals import TooEarly, WrongPhase, WrongRole
from games.engine.rounds import abort, advance, finish
from games.engine.seating import check_not_ended, leave
from games.engine.state import Game, Resignation

GRACE = 60


def resign(game: Game, seat: int, now: float, rng: Random) -> Game:
    if game.seats[seat].resignation:
        return game
    check_not_ended(game)
    if game.status == "waiting":
        return leave(game, seat, now)
    return depart(game, [seat], Resignation(now, "resigned"), rng)


def claim_times(game: Game, last_seen: Mapping[str, float]) -> dict[int, float]:
    """When each seat that must act can be claimed against, if it is not seen again."""
    people = ((seat, game.seats[seat].person) for seat in game.must_act)
    return {
        seat: last_seen[person.id] + GRACE
        for seat, person in people
        if person.id in last_seen and not person.bot and game.options.mode != "solo"
    }


def claim(game: Game, seat: int, last_seen: Mapping[str, float], now: float, rng: Random) -> Game:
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
        wait = ceil(min(times.values()) - now)
        raise TooEarly(f"You can claim once a rival has been away for {GRACE} s: {wait} s to go.")
    return depart(game, gone, Resignation(now, "claimed", claimant=seat), rng)


def depart(game: Game, seats: Collection[int], resignation: Resignation, rng: Random) -> Game:
    now = resignation.at
    for seat in seats:
        game = game.with_seat(seat, replace(game.seats[seat], resignation=resignation))
        board = game.rounds[-1].board_of(seat)
        if board and board.status == "open":
            resigned = replace(board, status="resigned", ended_at=now)
            game = game.with_round(game.rounds[-1].with_board(resigned))
    if game.options.rated and not all(_has_acted(game, seat) for seat in seats):
        return abort(game, "left", now)
    if len(game.remaining) <= 1:
        return finish(game, tuple(game.remaining), resignation.cause, now)
    return advance(game, now, rng)


def _has_acted(game: Game, seat: int) -> bool:
    return any(
        (played.maker == seat and played.secret is not None and not played.drawn)
        or any(board.seat == seat and board.rows for board in played.boards)
        for played in game.rounds
    )
