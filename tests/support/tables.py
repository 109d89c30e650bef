"""Playing the engine directly: by script, or at random."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import get_args

import pytest

from games import engine as e
from games.engine import timers
from games.engine.judging import awaits_judging, boards_to_judge
from games.engine.modes import MODES
from games.engine.options import Ranking, Role, Visibility
from games.engine.play import take_losses
from games.engine.refusals import BadRequest
from games.engine.state import Shared, SharedKind

START = 1_800_000_000.0
ANN, BOB, CAT, DAN = PEOPLE = [
    e.Person(name.lower(), name, account=True) for name in ("Ann", "Bob", "Cat", "Dan")
]


def refusal_of(attempt, *arguments):
    with pytest.raises(e.Refusal) as refused:
        attempt(*arguments)
    return refused.value.code


class Table:
    """One game, with Ann in seat 0, and a clock that the test moves."""

    def __init__(self, mode, *others, seed=0, secret=None, shared=None, **options):
        self.now, self.rng = START, Random(seed)
        chosen = e.choose_options(mode, **options)
        self.game = e.new_game("g", chosen, ANN, START, self.rng, secret=secret, shared=shared)
        for person in others:
            self.do(person, e.Join())

    @property
    def round(self):
        return self.game.rounds[-1]

    def do(self, person, command, seen=None):
        self.game = e.apply(self.game, person, command, self.now, self.rng, seen)
        return self.game

    def refusal(self, person, command, seen=None):
        return refusal_of(self.do, person, command, seen)

    def wait(self, seconds):
        self.now += seconds
        self.game = e.settle(self.game, self.now, self.rng)

    def ready(self):
        number = len(self.game.rounds) + 1
        for seat in self.game.seats:
            self.do(seat.person, e.Ready(number))

    def start_race(self):
        self.ready()
        self.wait(3)
        return self

    def set_code(self, code="ROGY"):
        self.do(self.game.seats[self.round.maker].person, e.SetCode(len(self.game.rounds), code))

    def guess(self, person, code):
        board = self.round.board_of(self.game.seat_of(person.id))
        self.do(person, e.Guess(len(self.game.rounds), len(board.rows) + 1, code))

    def answer(self, code=None):
        """Answer the waiting guess from this code, or else stay."""
        board = self.round.waiting
        command = e.Answer(len(self.game.rounds), len(board.rows) + 1, code or board.secret)
        self.do(self.game.seats[board.maker].person, command)

    def miss(self, person, times=1):
        for _ in range(times):
            self.guess(person, next(c for c in ("RRRR", "OOOO") if c != self.code_of(person)))

    def solve(self, person, in_rows=1):
        self.miss(person, in_rows - 1)
        self.guess(person, self.code_of(person))

    def code_of(self, person):
        return self.round.board_of(self.game.seat_of(person.id)).secret

    def judge(self, *losses):
        """The loss of each row, seat by seat."""
        by_seat = dict(zip(boards_to_judge(self.game), losses, strict=True))
        self.game = take_losses(self.game, len(self.game.rounds), by_seat, self.now, self.rng)

    def view(self, person=None, standing="outsider"):
        return e.view(self.game, e.Viewer(person and person.id, standing), self.now)

    def points(self):
        return [seat["points"] for seat in self.view()["seats"]]

    def statuses(self):
        return [board.status for board in self.round.boards]


def random_table(seed):
    """A game in one of the registered modes, or an attempt at a daily code or challenge."""
    rng = Random(seed)
    kinds = [*MODES, *get_args(SharedKind)]
    kind = kinds[seed % len(kinds)]
    mode = kind if kind in MODES else "solo"
    shared = None if kind in MODES else Shared("code", kind, START + rng.choice([20, 10**6]))
    while True:
        options = {
            "rows": rng.randint(1, 4),
            "repeats": rng.random() < 0.7,
            "rounds": rng.randint(1, 4),
            "seats": rng.randint(MODES[mode].fewest_seats, min(4, MODES[mode].most_seats)),
            "role": rng.choice(get_args(Role)),
            "ranking": rng.choice(get_args(Ranking)),
            "boards": rng.choice(get_args(Visibility)),
            "clock": rng.choice([None, 30, 600]),
            "pace": rng.choice(["live", "live", "slow"]),
            "tiebreak": seed // len(kinds) % 2 == 1,
        }
        with suppress(BadRequest):
            return Table(mode, seed=seed, shared=shared, pegs=2, colours=3, **options)


def random_command(game, rng):
    """Someone and what they try: often sensible, often not."""
    person = rng.choice([*PEOPLE, *(seat.person for seat in game.seats * 3)])
    number = len(game.rounds) + rng.choice([0, 0, 0, 0, 0, 0, 1, -1])
    board = game.rounds[-1].board_of(game.seat_of(person.id)) if game.rounds else None
    waiting = game.rounds[-1].waiting if game.rounds else None
    board = waiting or board
    row = len(board.rows if board else ()) + rng.choice([1, 1, 1, 1, 1, 0, 2])
    code = e.draw_code(game.options.rules, rng) if rng.random() < 0.9 else "R?"
    weighted = {
        e.Guess(number, row, code): 40,
        e.Answer(number, row, code): 60 if waiting else 0.5,
        e.SetCode(max(number, 1), code): 10,
        e.Join(): 10,
        e.Ready(number + 1): 10,
        e.Start(): 1,
        e.Kick(rng.choice(PEOPLE).id): 1,
        e.AddBot("easy"): 1,
        e.Resign(): 0.6,
        e.Claim(): 2.5,
        e.Leave(): 0.3,
    }
    return person, rng.choices(list(weighted), list(weighted.values()))[0]


def random_course(table, steps=120):
    """Play at random, yielding each new version of the game."""
    rng = table.rng
    yield table.game
    for _ in range(steps):
        before = table.game
        if awaits_judging(table.game) and rng.random() < 0.3:
            judged = boards_to_judge(table.game).values()
            table.judge(*([rng.choice([0, 0.25]) for b in own for _ in b.rows] for own in judged))
        elif rng.random() < 0.15:
            table.wait(rng.choices([1.125, 4, 25, 130, timers.IDLE_TIME], [20, 20, 10, 12, 1])[0])
        else:
            seen = {person.id: table.now - rng.choice([0, 90]) for person in PEOPLE}
            with suppress(e.Refusal):
                table.do(*random_command(table.game, rng), seen)
        if table.game is not before:
            yield table.game


@cache
def every_position():
    """Each (game, time) of some hundreds of random games."""
    tables = map(random_table, range(350))
    return [(game, table.now) for table in tables for game in random_course(table)]
