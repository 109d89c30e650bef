"""Playing a game to its end through the engine, with a made-up player in every seat."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from games import engine
from games.engine import Game, Person, Rules, timers
from games.engine.codes import LARGEST_SOLVABLE
from games.engine.seating import GRACE
from games.engine.state import Board, Level, Round, Row
from games.solver.codebook import Codebook, Codes
from games.solver.narrowing import narrow

# A method returns the next guess, given the round in play and the player's own rows.
Method = Callable[[Rules, Round, tuple[Row, ...], Random], str]

_BOT_SLIPS: dict[Level, float] = {"easy": 0.5, "medium": 0, "hard": 0, "perfect": 0}
# The solver caches only three codebooks, and a demo keeps switching between more boards than that.
_book = cache(Codebook)


@dataclass(frozen=True)
class Actor:
    """A simulated player, who takes about `pace` seconds a move and quits with chance `quits`."""

    person: Person
    method: Method
    pace: float
    quits: float = 0


def reasoning(slips: float) -> Method:
    """Return a method that guesses a code that fits every row, but errs with chance `slips`."""

    def guess(rules: Rules, _: Round, rows: tuple[Row, ...], rng: Random) -> str:
        if rules.size > LARGEST_SOLVABLE:
            return engine.draw_code(rules, rng)
        fitting = _fitting(rules, rows)
        pegs = list(_book(rules).text(fitting[rng.randrange(len(fitting))]))
        if rng.random() < slips:
            rng.shuffle(pegs)
        return "".join(pegs)

    return guess


@lru_cache(maxsize=64)
def _fitting(rules: Rules, rows: tuple[Row, ...]) -> Codes:
    if not rows:
        return _book(rules).everything
    last = rows[-1]
    feedback = engine.Feedback(last.exact, last.misplaced)
    return narrow(_book(rules), _fitting(rules, rows[:-1]), last.code, feedback)


def play_out(game: Game, actors: Mapping[str, Actor], rng: Random) -> Game:
    """Play a game to its end and return it. `actors` holds the people by id, without the bots."""
    now = game.started_at or game.created_at
    moves_at: dict[int, float] = {}
    while not game.ended:
        thinking = game.must_act if game.rounds and game.rounds[-1].phase != "countdown" else []
        cast = {seat: _actor(game.seats[seat].person, actors) for seat in thinking}
        moves_at = {
            seat: moves_at.get(seat) or round(now + actor.pace * rng.lognormvariate(0, 0.5), 3)
            for seat, actor in cast.items()
        }
        seat, due = min(moves_at, key=moves_at.__getitem__, default=None), timers.wakes_at(game)
        if seat is None or (due is not None and due <= moves_at[seat]):
            assert due is not None
            now, game, moves_at = due, engine.settle(game, due, rng), {}
        elif rng.random() < cast[seat].quits:
            game, now = _leave(game, seat, moves_at.pop(seat), rng)
        else:
            now = moves_at.pop(seat)
            game = engine.apply(game, cast[seat].person, _move(game, cast[seat], rng), now, rng)
    return game


def _actor(person: Person, actors: Mapping[str, Actor]) -> Actor:
    return Actor(person, reasoning(_BOT_SLIPS[person.bot]), 15) if person.bot else actors[person.id]


def _move(game: Game, actor: Actor, rng: Random) -> engine.Guess | engine.SetCode | engine.Answer:
    rules, played = game.options.rules, game.rounds[-1]
    board = played.board_of(game.seat_of(actor.person.id))
    if played.waiting:
        return _answer(game, played.waiting, rng)
    if board is None or played.phase == "setting":
        return engine.SetCode(len(game.rounds), engine.draw_code(rules, rng))
    code = actor.method(rules, played, board.rows, rng)
    return engine.Guess(len(game.rounds), len(board.rows) + 1, code)


def _answer(game: Game, board: Board, rng: Random) -> engine.Answer:
    """Answer a chase's guess. Half of the time, move the code to a random one that still fits."""
    assert board.secret is not None
    rules, code = game.options.rules, board.secret
    if rules.size <= LARGEST_SOLVABLE and rng.random() < 0.5:
        code = reasoning(0)(rules, game.rounds[-1], board.rows, rng)
    return engine.Answer(len(game.rounds), len(board.rows) + 1, code)


def _leave(game: Game, seat: int, now: float, rng: Random) -> tuple[Game, float]:
    """Make a player resign, or vanish until a rival claims the win or the deadline passes."""
    leaver, due = game.seats[seat].person, timers.wakes_at(game)
    others = (game.seats[other].person for other in game.remaining if other != seat)
    rival = next((person for person in others if not person.bot), None)
    if due is None or rng.random() < 0.5:
        return engine.apply(game, leaver, engine.Resign(), now, rng), now
    claim_at = now + GRACE + rng.randrange(1, 30)
    if rival and seat in game.awaited and claim_at < due and rng.random() < 0.7:
        return engine.apply(game, rival, engine.Claim(), claim_at, rng, {leaver.id: now}), claim_at
    return engine.settle(game, due, rng), due
