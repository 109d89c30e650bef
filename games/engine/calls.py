"""Calls, in which a spectator tries to name a board's code before its player does.

Calls are kept apart from the game, so they never change its version. Nothing here reads a secret
before its round is over.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from typing_extensions import TypedDict

from games.engine.codes import check_range, parse_code
from games.engine.refusals import BadRequest, Forbidden, WrongPhase
from games.engine.state import Game


class Call(NamedTuple):
    """One spectator's call. `after` is how many guesses were on the board when it was made."""

    player: str
    name: str
    round: int
    seat: int
    code: str
    after: int


class Caller(TypedDict):
    player: str
    name: str
    points: int


class RoundCalls(TypedDict):
    """How many spectators called in a round, and how many of them were right.

    `best` is whoever made the right call that earned most, or null if no call earned a point.
    """

    round: int
    callers: int
    right: int
    best: Caller | None


class Results(NamedTuple):
    table: list[Caller]
    rounds: list[RoundCalls]


def takes_calls(game: Game) -> bool:
    return game.mode.takes_calls and game.shared is None and game.party is None


def make_call(game: Game, player: str, name: str, number: int, seat: int, text: str) -> Call:
    """Check a spectator's call on the board of `seat` in round `number`, and return it."""
    if not takes_calls(game):
        raise Forbidden("The code cannot be called in this kind of game.")
    if game.seat_of(player) is not None:
        raise Forbidden("Only watchers can call the code, and you are playing.")
    check_range("round", number, 1, game.options.rounds)
    check_range("seat", seat, 0, game.options.seats - 1)
    code = parse_code(text, game.options.rules)
    if number > len(game.rounds):
        raise WrongPhase("You can call the code after the first guess.")
    played = game.rounds[number - 1]
    board = played.board_of(seat)
    if board is None:
        raise BadRequest("That player is not guessing in this round.")
    if board.status != "open" or played.phase == "over":
        raise WrongPhase("It is too late to call this code.")
    if not board.rows:
        raise WrongPhase("You can call the code after the first guess.")
    return Call(player, name, number, seat, code, len(board.rows))


def rounds_over(game: Game) -> int:
    """Return how many rounds are over. Only the calls of those rounds may be judged or shown."""
    return sum(played.phase == "over" for played in game.rounds)


def verdict(game: Game, call: Call) -> tuple[bool, int] | None:
    """Return whether a call is right and what it earns, or None until its round is over.

    A right call earns a point for each wrong guess after it.
    """
    if call.round > rounds_over(game):
        return None
    board = game.rounds[call.round - 1].board_of(call.seat)
    if board is None or call.code != board.secret:
        return False, 0
    return True, sum(row.code != board.secret for row in board.rows[call.after :])


def results(game: Game, calls: Iterable[Call]) -> Results:
    """Add up the rounds that are over. `calls` come oldest first, and the earlier wins a tie."""
    # Seated players' calls are ignored. One may have called as a guest, and signed in later.
    seated = {seat.person.id for seat in game.seats}
    names: dict[str, str] = {}
    totals: Counter[str] = Counter()
    callers: defaultdict[int, set[str]] = defaultdict(set)
    right: defaultdict[int, set[str]] = defaultdict(set)
    best: dict[int, Caller] = {}
    for call in calls:
        if call.player in seated or (judged := verdict(game, call)) is None:
            continue
        is_right, points = judged
        names[call.player] = call.name
        totals[call.player] += points
        callers[call.round].add(call.player)
        if is_right:
            right[call.round].add(call.player)
        if points > (best[call.round]["points"] if call.round in best else 0):
            best[call.round] = Caller(player=call.player, name=call.name, points=points)
    return Results(
        [Caller(player=each, name=names[each], points=n) for each, n in totals.most_common()],
        [
            RoundCalls(round=n, callers=len(callers[n]), right=len(right[n]), best=best.get(n))
            for n in sorted(callers)
        ],
    )
