"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.engine.state import Game

# A rating is provisional while its deviation is above this.
SETTLED = 110.0
# Each game is one rating period, and so is each stretch of this many seconds without a game.
IDLE_PERIOD = 3 * 24 * 60 * 60
# Glicko-2's system constant limits how far one period may move the volatility.
TAU = 0.5

_SCALE = 400 / math.log(10)
_TOLERANCE = 1e-6


class Glicko(NamedTuple):
    rating: float = 1500.0
    deviation: float = 350.0
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED


NEWCOMER = Glicko()


class Result(NamedTuple):
    """One game against a rival. `score` is 1 for a win, 0.5 for a draw and 0 for a loss."""

    rival: Glicko
    score: float


def score_of(game: Game, seat: int) -> float:
    """Return 1, 0.5 or 0. A shared win is a draw, and so is a race in which nobody scored."""
    winners = game.winners or ()
    return float(seat in winners) if len(winners) == 1 else 0.5


def after_idling(player: Glicko, seconds: float) -> Glicko:
    """Return the rating with its deviation grown by time without play, up to a newcomer's."""
    drift = player.volatility * _SCALE * math.sqrt(max(seconds, 0) / IDLE_PERIOD)
    return player._replace(deviation=min(math.hypot(player.deviation, drift), NEWCOMER.deviation))


def after_playing(player: Glicko, results: Sequence[Result]) -> Glicko:
    """Return the rating after one period, which must have at least one result."""
    information = surprise = 0.0
    for rival, score in results:
        weight = 1 / math.sqrt(1 + 3 * (rival.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(weight * (rival.rating - player.rating) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(player, 1 / information, surprise / information)
    variance = 1 / (1 / ((player.deviation / _SCALE) ** 2 + volatility**2) + information)
    deviation = min(math.sqrt(variance) * _SCALE, NEWCOMER.deviation)
    return Glicko(player.rating + variance * surprise * _SCALE, deviation, volatility)


def after_voiding(player: Glicko, before: Glicko, after: Glicko) -> Glicko:
    """Undo one game's change to the rating and deviation, and keep the changes of later games."""
    certainty = player.deviation**-2 - (after.deviation**-2 - before.deviation**-2)
    deviation = 1 / math.sqrt(max(certainty, NEWCOMER.deviation**-2))
    return Glicko(player.rating - (after.rating - before.rating), deviation, player.volatility)


def _volatility(player: Glicko, variance: float, improvement: float) -> float:
    known = math.log(player.volatility**2)
    uncertainty = (player.deviation / _SCALE) ** 2 + variance

    def slope(x: float) -> float:
        total = uncertainty + math.exp(x)
        return math.exp(x) * (improvement**2 - total) / (2 * total**2) - (x - known) / TAU**2

    if improvement**2 > uncertainty:
        other = math.log(improvement**2 - uncertainty)
    else:
        other = known - TAU
        while slope(other) < 0:
            other -= TAU
    return math.exp(_root(slope, known, other) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """Find the root of `f` between `a` and `b` by the Illinois method."""
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
