"""Judging a player over many games on one board. A game is a list of guesses, ending in a win."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from games.engine.codes import Feedback, Rules, score
from games.solver.openings import pattern_of
from games.solver.position import Position

# Only this many different guesses are evaluated per position, as a random player makes many.
MOST_WEIGHED = 20

Guesses = Sequence[str]
Rows = tuple[tuple[str, Feedback], ...]


class Decision(NamedTuple):
    """The loss at the position after `rows`, summed over `games` games. `guess` lost the most."""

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
    alike = all(game[row] == games[0][row] for game in games)
    return alike and all(is_steady(part, row + 1) for part in _by_row(games, row).values())


def decisions(rules: Rules, games: Sequence[Guesses]) -> Iterator[Decision]:
    """Yield every position's decision, the most frequent first, so that the caller may stop early.

    If `is_steady` holds and every secret was played, proven losses sum to total minus optimum.
    """
    order = count(1)
    waiting: list[tuple[int, int, Position, Rows, Sequence[Guesses]]] = [
        (0, 0, Position.reached(rules), (), games)
    ]
    while waiting:
        *_, before, rows, reached_in = heapq.heappop(waiting)
        # A position is computed only when popped, since the caller may stop before reaching it.
        position = before.after(*rows[-1]) if rows else before
        yield _weigh(position, rows, [game[len(rows)] for game in reached_in])
        for row, part in _by_row(reached_in, len(rows)).items():
            heapq.heappush(waiting, (-len(part), next(order), position, (*rows, row), part))


def _weigh(position: Position, rows: Rows, guesses: list[str]) -> Decision:
    # First guesses of one pattern are equally good, so one of them stands for the rest.
    examples: dict[str, str] = {}
    kinds = guesses if rows else [examples.setdefault(pattern_of(g), g) for g in guesses]
    weighed = dict(Counter(kinds).most_common(MOST_WEIGHED))
    book, best = position.book, position.best
    played = {guess: position.weigh(book.number(guess)) for guess in weighed}
    losses = {g: games * (played[g].expected - best.expected) for g, games in weighed.items()}
    return Decision(
        rows,
        possible=len(position.codes),
        guess=max(losses, key=losses.__getitem__),
        best=book.text(best.guess),
        games=sum(weighed.values()),
        loss=round(sum(losses.values()), 6),
        proven=all(choice.proven for choice in played.values()),
    )


def _by_row(games: Iterable[Guesses], row: int) -> dict[tuple[str, Feedback], list[Guesses]]:
    """Group the games that go on past this row by its guess and keys."""
    groups = defaultdict(list)
    for game in games:
        if len(game) > row + 1:
            groups[game[row], score(game[-1], game[row])].append(game)
    return groups
