"""`finish` and judged rounds, beside a brute force that shares no code with the solver."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from games import solver
from games.engine import Feedback, Rules, SetCode
from games.workers.tasks import losses
from tests.support.tables import ANN, BOB, Table

SMALL = [Rules(2, 3), Rules(2, 5), Rules(3, 3), Rules(4, 2), Rules(3, 4, repeats=False)]


@cache
def keys(secret, guess):
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    return exact, (Counter(secret) & Counter(guess)).total() - exact


class BruteForce:
    def __init__(self, rules):
        codes = ("".join(pegs) for pegs in product(rules.letters, repeat=rules.pegs))
        self.codes = tuple(code for code in codes if rules.repeats or len(set(code)) == len(code))
        self.best = cache(self._best)

    def total(self, codes, guess):
        parts = defaultdict(tuple)
        for code in codes:
            parts[keys(code, guess)] += (code,) * (code != guess)
        return len(codes) + sum(self.best(part)[0] for part in parts.values() if part)

    def _best(self, codes):
        """The least total, and of the guesses that reach it a possible code, then the lowest."""
        useful = (g for g in self.codes if g in codes or len({keys(c, g) for c in codes}) > 1)
        guess = min(useful, key=lambda g: (self.total(codes, g), g not in codes))
        return self.total(codes, guess), guess

    def fitting(self, secret, guesses):
        return tuple(c for c in self.codes if all(keys(c, g) == keys(secret, g) for g in guesses))

    def played_out(self, secret, guesses):
        while secret not in guesses:
            guesses = [*guesses, self.best(self.fitting(secret, guesses))[1]]
        return guesses

    def loss(self, secret, guesses):
        before = (self.fitting(secret, guesses[:row]) for row in range(len(guesses)))
        return sum(
            Fraction(self.total(codes, guess) - self.best(codes)[0], len(codes))
            for codes, guess in zip(before, guesses, strict=True)
        )


brute_force = cache(BruteForce)


@pytest.mark.parametrize("board", SMALL, ids=str)
def test_finish_equals_best_play_against_every_secret(board):
    brute, rng = brute_force(board), Random(0)
    for secret, rows in product(brute.codes, (3, 12)):
        rules = Rules(board.pegs, board.colours, rows, board.repeats)
        misses = rng.sample([code for code in brute.codes if code != secret], 2)
        for guesses in (misses[:count] for count in range(3)):
            fitting = brute.fitting(secret, guesses)
            ends = Counter(len(brute.played_out(code, guesses)) for code in fitting)
            chances = {row: count / len(fitting) for row, count in ends.items() if row <= rows}
            history = [(guess, Feedback(*keys(secret, guess))) for guess in guesses]
            assert solver.finish(rules, history) == (len(fitting), chances, True)


@pytest.mark.parametrize("mode", ["race", "swap"])
@pytest.mark.parametrize("rules", SMALL, ids=str)
@pytest.mark.slow
def test_the_judged_winner_is_the_brute_force_one_for_every_secret(rules, mode):
    brute, rng, winners = brute_force(rules), Random(0), set()
    board = {"pegs": rules.pegs, "colours": rules.colours, "repeats": rules.repeats}
    unplayed = set(brute.codes)
    while unplayed:
        table = Table(mode, BOB, seed=rng.random(), ranking="skill", rounds=1, **board)
        if mode == "race":
            table.start_race()
        for person in (ANN, BOB) if mode == "swap" else ():
            table.do(person, SetCode(1, rng.choice(brute.codes)))
        unplayed.discard(table.code_of(ANN))
        merits = []
        for person in (ANN, BOB):
            secret = table.code_of(person)
            misses = rng.sample([code for code in brute.codes if code != secret], rng.randrange(3))
            guesses = brute.played_out(secret, misses)
            for guess in guesses:
                table.guess(person, guess)
            merits.append((brute.loss(secret, guesses), len(guesses)))
        table.judge(*(losses(rules, played) for played in table.round.boards))
        # A tie is nobody's in a swap, and in a race goes to Ann, who solved first.
        tied = merits[0] == merits[1] and mode == "swap"
        winner = None if tied else merits.index(min(merits))
        assert table.points() == [int(seat == winner) for seat in (0, 1)]
        winners.add(winner)
    assert winners >= {0, 1}


def test_classic_from_the_start_takes_the_published_total():
    possible, chances, proven = solver.finish(Rules(), [])
    assert proven
    assert round(sum(row * chance * possible for row, chance in chances.items())) == 5625


def test_a_large_board_is_estimated_until_few_codes_are_left():
    rules, secret = Rules(5, 8), "GPOBK"
    rows = ["RROOY", "GGBBP", "WKPGO", "OPKBG"]
    history = [(guess, Feedback(*keys(secret, guess))) for guess in rows]
    early, late = solver.finish(rules, history[:1]), solver.finish(rules, history)
    assert (early.proven, late.proven) == (False, True)
    assert sum(early.chances.values()) == pytest.approx(1)
    assert min(early.chances) >= 2
