"""The waiting room: taking and leaving seats, and when play begins."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import count
from random import Random

from games.engine import clubs
from games.engine.codes import check_solvable
from games.engine.refusals import (
    BadRequest,
    Forbidden,
    GameFull,
    GameOver,
    TooEarly,
    Word,
    WrongPhase,
)
from games.engine.rounds import abort, advance, begin_game
from games.engine.state import Game, Level, Person, Seat

# A player whom others are waiting for may be away for this many seconds.
GRACE = 60
BOT_NAMES: dict[Level, str] = {
    # Translators: the bots' names, from the weakest to the strongest.
    "easy": Word("Tin Magpie"),
    "medium": Word("Brass Badger"),
    "hard": Word("Steel Heron"),
    "perfect": Word("Glass Owl"),
}


def check_not_ended(game: Game) -> None:
    if game.ended:
        raise GameOver("This game is over.")


def own_seat(game: Game, person: Person) -> int | None:
    """Return the person's seat. A program's token may not use a seat its owner took by hand."""
    seat = game.seat_of(person.id)
    if seat is not None and person.program and not game.seats[seat].person.program:
        raise Forbidden("This token is a program’s, and that seat was taken by a person.")
    return seat


def join(game: Game, person: Person, now: float, rng: Random) -> Game:
    if own_seat(game, person) is not None:
        return game
    check_not_ended(game)
    if game.status != "waiting" or len(game.seats) >= game.options.seats:
        raise GameFull("This game has no empty seat, but you can watch.")
    if person.id not in game.invited and not game.open_seats:
        raise Forbidden("The empty seats of this game are kept for those who were invited.")
    if person.program and game.options.rated:
        raise Forbidden("A program cannot play a rated game.")
    if person.program and game.quick and not all(seat.person.program for seat in game.seats):
        raise Forbidden("Quick match does not pair a program with a person.")
    if game.options.rated and not person.account:
        raise Forbidden("Rated games are between accounts: no guests and no bots.")
    game, seats = clubs.with_person(game, person), game.seats
    alone_too_long = game.previous and len(seats) == 1 and now > seats[0].joined_at + GRACE
    if game.quick or not game.mode.starts_early or alone_too_long:
        # A clock must not start on a host who said ready long before anyone came.
        seats = tuple(replace(seat, ready=False) for seat in seats)
    return begin_if_ready(replace(game, seats=(*seats, Seat(person, now))), now, rng)


def begin_if_ready(game: Game, now: float, rng: Random) -> Game:
    needs_ready = game.mode.needs_ready(game.options)
    all_ready = all(seat.is_ready for seat in game.seats)
    if len(game.seats) == game.capacity and (all_ready or not needs_ready):
        return begin_game(game, now, rng)
    return game


def ready(game: Game, seat: int, round_number: int, now: float, rng: Random) -> Game:
    if 1 <= round_number <= len(game.rounds):
        return game
    check_not_ended(game)
    between_rounds = not game.rounds or game.rounds[-1].phase == "over"
    if round_number != len(game.rounds) + 1 or not between_rounds:
        raise WrongPhase("Round %(round)s is not about to begin.", round=round_number)
    if game.seats[seat].ready:
        return game
    game = game.with_seat(seat, replace(game.seats[seat], ready=True))
    return advance(game, now, rng) if game.rounds else begin_if_ready(game, now, rng)


def start(game: Game, seat: int, last_seen: Mapping[str, float], now: float, rng: Random) -> Game:
    host = game.host
    if host is not None and host != seat and host in game.awaited and game.status == "waiting":
        if now < last_seen.get(game.seats[host].person.id, now) + GRACE:
            raise Forbidden("Only the host can start, until they have been away for a minute.")
        # An absent host who never said ready loses their seat, so they cannot lose the game.
        game = game if game.seats[host].ready else unseat(game, [host], now)
    else:
        _check_host(game, seat)
    if not game.mode.starts_early:
        raise WrongPhase("This game starts by itself, once both players are seated and ready.")
    if len(game.seats) < game.mode.fewest_seats:
        raise TooEarly("A race needs at least two players.")
    return begin_game(game, now, rng)


def kick(game: Game, seat: int, player: str, now: float) -> Game:
    _check_host(game, seat)
    kicked = game.seat_of(player)
    if kicked == seat:
        raise BadRequest("You cannot remove yourself; leave the game instead.")
    return game if kicked is None else unseat(game, [kicked], now)


def add_bot(game: Game, seat: int, level: Level, now: float, rng: Random) -> Game:
    _check_host(game, seat)
    check_solvable(game.options.rules)
    number = next(n for n in count(1) if game.seat_of(f"bot-{level}-{n}") is None)
    name = BOT_NAMES[level] + (f" {number}" if number > 1 else "")
    return join(game, Person(f"bot-{level}-{number}", name, bot=level), now, rng)


def set_listed(game: Game, seat: int, listed: bool) -> Game:
    _check_host(game, seat)
    if game.options.listed == listed:
        return game
    if game.club:
        raise clubs.not_a_member()
    return replace(game, options=replace(game.options, listed=listed))


def unseat(game: Game, seats: Collection[int], now: float) -> Game:
    staying = (seat for number, seat in enumerate(game.seats) if number not in seats)
    # Seats are renumbered, so a player who is no longer sure to be a maker loses their early code.
    kept = tuple(
        seat if game.mode.sets_first_code(game.options, n) else replace(seat, early_code=None)
        for n, seat in enumerate(staying)
    )
    invited = game.invited
    if game.previous is None:
        # A rematch keeps a leaver's seat and series score, but a plain invitation ends.
        gone = {game.seats[number].person.id for number in seats}
        invited = {player: wins for player, wins in invited.items() if player not in gone}
    game = replace(game, seats=kept, invited=invited)
    # A league's match is between its pair, so an emptied seat must not go to anybody else.
    return abort(game, "left", now) if game.host is None or game.is_league_match else game


def abandoned_seats(game: Game, last_seen: Mapping[str, float], now: float) -> list[int]:
    """Return the seats taken from the lobby by players who went away before saying ready."""
    if game.status != "waiting" or not game.options.lobby or game.quick or game.previous:
        return []
    return [
        number
        for number, seat in enumerate(game.seats)
        if number != game.host
        and not seat.is_ready
        and now >= last_seen.get(seat.person.id, now) + GRACE
    ]


def auto_ready_until(game: Game, seat: int) -> float | None:
    """Return the time until which a rematch's page may send `ready` without asking its player."""
    waiting = game.previous and game.status == "waiting"
    return game.seats[seat].joined_at + GRACE if waiting else None


def _check_host(game: Game, seat: int) -> None:
    if seat != game.host:
        raise Forbidden("Only the host can do that.")
    check_not_ended(game)
    if game.status != "waiting":
        raise WrongPhase("The game has already started.")
