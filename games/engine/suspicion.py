"""Play that a person should look at: too lucky to be chance, or too good and quick to be unaided.

Luck is judged by a bet. Whatever the strategy, a guess that is one of n possible codes is the
secret once in n times. We stake a quarter of our purse on each such guess at those fair odds, so
against honest play the purse is not expected to grow, and by Ville's inequality it ever grows
k-fold with a chance of at most 1 in k.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import log10, sqrt
from statistics import fmean, median
from typing import NamedTuple

from typing_extensions import TypedDict

from games.engine.codes import PRESETS, Rules
from games.engine.solver_shapes import GameReview, RowReview
from games.engine.state import Game

CLASSIC = PRESETS["classic"]
CLASSIC_PAR = 5625 / 1296
RECENT_BOARDS = 100
STAKE = 0.25
LUCK_ODDS = 100_000
SOLVER_BOARDS = 40
# In guesses a board. Knuth's strategy loses 0.08, and a random code that fits loses 0.29.
SOLVER_LOSS = 0.12
SOLVER_PACE = 20


class Measure(TypedDict):
    """One board. `loss` and `thinking` leave out the opening, which anyone can learn by heart.

    `left` is how many codes were possible before the last guess, `chosen` whether a person chose
    the secret, and `winnings` the power of ten by which the board multiplied the purse.
    """

    game: str
    round: int
    classic: bool
    chosen: bool
    solved: bool
    guesses: int
    left: int
    winnings: float
    loss: float
    thinking: list[float]


class Run(NamedTuple):
    """Luck like this comes at most once in `odds` times."""

    boards: Sequence[Measure]
    odds: float

    @property
    def suspect(self) -> bool:
        return self.odds >= LUCK_ODDS


class Form(NamedTuple):
    """Guesses lost a board against perfect play, and the median seconds a guess."""

    boards: Sequence[Measure]
    loss: float
    pace: float

    @property
    def suspect(self) -> bool:
        enough = len(self.boards) >= SOLVER_BOARDS
        return enough and self.loss <= SOLVER_LOSS and self.pace <= SOLVER_PACE


def is_fair_test(game: Game) -> bool:
    """Whether its players were on their own, on a board that is reviewed however they fared."""
    in_company = game.shared is not None or game.party is not None
    helped = game.assisted or in_company or not game.mode.is_fair_test(game.options)
    return game.status == "finished" and not helped and game.options.rules.size <= CLASSIC.size


def measure(game: Game, review: GameReview) -> dict[str, list[Measure]]:
    """The boards of a reviewed game, by the id of the person who played them."""
    measures: dict[str, list[Measure]] = {}
    for number, reviewed in enumerate(review["rounds"], 1):
        for board in reviewed["boards"]:
            person = game.seats[board["seat"]].person
            if board["rows"] and not person.bot:
                found = _measure(game, number, board["seat"], board["rows"])
                measures.setdefault(person.id, []).append(found)
    return measures


def _measure(game: Game, number: int, seat: int, rows: list[RowReview]) -> Measure:
    played, rules = game.rounds[number - 1], game.options.rules
    board = played.board_of(seat)
    assert board is not None
    chosen = board.maker is not None and board.is_chosen and not game.seats[board.maker].person.bot
    return {
        "game": game.id,
        "round": number,
        "classic": Rules(rules.pegs, rules.colours, repeats=rules.repeats) == CLASSIC,
        "chosen": chosen,
        "solved": board.status == "solved",
        "guesses": len(rows),
        "left": rows[-1]["before"],
        "winnings": round(sum(_winnings(row, chosen) for row in rows if row["possible"]), 4),
        "loss": round(sum(row["loss"] for row in rows[1:]), 4),
        "thinking": [round(row.at - last.at, 1) for last, row in pairwise(board.rows)],
    }


def _winnings(row: RowReview, chosen: bool) -> float:
    # People have favourite codes, which a friend may know, so a hit on one pays far less.
    odds = sqrt(row["before"]) if chosen else row["before"]
    hit = row["exact"] == len(row["code"])
    return log10(1 - STAKE + STAKE * odds * hit)


def luckiest_run(boards: Sequence[Measure]) -> Run:
    """The luckiest run that ends with the latest of these boards, which are oldest first."""
    recent = boards[-RECENT_BOARDS:]
    purses = accumulate(board["winnings"] for board in reversed(recent))
    purse, length = max(((purse, n) for n, purse in enumerate(purses, 1)), default=(0.0, 0))
    # The run could have begun at any of the boards, and each was a chance to be lucky.
    return Run(recent[len(recent) - length :], max(1.0, 10**purse / max(len(recent), 1)))


def recent_form(boards: Sequence[Measure]) -> Form | None:
    """Of the latest Classic boards that were solved after the opening."""
    solved = [b for b in boards if b["classic"] and b["solved"] and b["guesses"] > 1]
    if not (recent := solved[-SOLVER_BOARDS:]):
        return None
    pace = median(seconds for board in recent for seconds in board["thinking"])
    return Form(recent, fmean(board["loss"] for board in recent), pace)
