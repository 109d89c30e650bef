"""Seats that are kept for somebody: in a rematch, or for a past rival who is asked directly."""

from dataclasses import replace
from random import Random

from games.engine.clubs import with_person
from games.engine.refusals import BadRequest, Forbidden
from games.engine.rounds import abort
from games.engine.seating import begin_if_ready, check_not_ended
from games.engine.state import EndReason, Game, Person


def invite(game: Game, rival: Person) -> Game:
    """Keep a seat of a new game for this rival."""
    if game.mode.solo or game.options.lobby:
        raise BadRequest("invite needs a game with a seat to keep: not solo, and not in the lobby.")
    if game.options.rated and not rival.account:
        raise Forbidden("Rated games are between accounts: no guests and no bots.")
    return replace(with_person(game, rival), invited={game.seats[0].person.id: 0, rival.id: 0})


def decline(game: Game, player: str, now: float, rng: Random) -> Game:
    if game.end_reason == "declined" and player in game.invited:
        return game
    check_not_ended(game)
    if player not in game.kept_for:
        raise Forbidden("No seat in this game is being kept for you.")
    return uninvite(game, player, "declined", now, rng)


def uninvite(game: Game, player: str, reason: EndReason, now: float, rng: Random) -> Game:
    """Stop keeping a seat for someone who will not come."""
    if player not in game.kept_for:
        return game
    if game.capacity <= game.mode.fewest_seats:
        return abort(game, reason, now)
    others = {who: wins for who, wins in game.invited.items() if who != player}
    return begin_if_ready(replace(game, invited=others), now, rng)
