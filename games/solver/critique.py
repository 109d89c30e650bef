"""Judging a player by many games on one board. A game is its guesses, and the last one won."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from games.engine.codes import Feedback, Rules, score
from games.solver.position import Position

Guesses = Sequence[str]
Rows = tuple[tuple[str, Feedback], ...]


class Decision(NamedTuple):
    """A guess that was made after these rows in `games` games, and what it cost in all of them."""

    rows: Rows
    possible: int
    guess: str
    best: str
    games: int
    loss: float
    proven: bool


def is_steady(games: Sequence[Guesses], row: int = 0) -> bool:
    """Return whether the same position always got the same guess."""
    if len(games) < 2:
        return True
    branches = _by_guess(games, row)
    return len(branches) == 1 and all(is_steady(part, row + 1) for part in _by_keys(games, row))


def decisions(rules: Rules, games: Sequence[Guesses]) -> Iterator[Decision]:
    """Yield every decision, those made in most games first, so that the caller may stop early.

    For a steady player of every secret, the proven losses add up to its total less the optimum.
    """
    order = count()
    waiting: list[tuple[int, int, Position, Rows, Sequence[Guesses]]] = []

    def add(before: Position, rows: Rows, reached_in: Sequence[Guesses]) -> None:
        for alike in _by_guess(reached_in, len(rows)):
            heapq.heappush(waiting, (-len(alike), next(order), before, rows, alike))

    add(Position.reached(rules), (), games)
    while waiting:
        *_, before, rows, alike = heapq.heappop(waiting)
        # A position is worked out only now, since most that wait may never have their turn.
        position = before.after(*rows[-1]) if rows else before
        book, guess = position.book, alike[0][len(rows)]
        played, best = position.weigh(book.number(guess)), position.best
        loss = round(len(alike) * (played.expected - best.expected), 6)
        possible, better = len(position.codes), book.text(best.guess)
        yield Decision(rows, possible, guess, better, len(alike), loss, played.proven)
        for part in _by_keys(alike, len(rows)):
            add(position, (*rows, (guess, score(part[0][-1], guess))), part)


def _by_guess(games: Iterable[Guesses], row: int) -> list[list[Guesses]]:
    groups = defaultdict(list)
    for game in games:
        groups[game[row]].append(game)
    return list(groups.values())


def _by_keys(games: Iterable[Guesses], row: int) -> list[list[Guesses]]:
    """Group the games that go on past this row by the keys that it got."""
    groups = defaultdict(list)
    for game in games:
        if len(game) > row + 1:
            groups[score(game[-1], game[row])].append(game)
    return list(groups.values())
