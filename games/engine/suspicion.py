"""Detecting play that staff should look at: too lucky, or too good and quick to be unaided.

Luck is measured by an imaginary bet. A guess that is one of n possible codes is the secret once in
n times, whatever the strategy. A quarter of a purse is staked on each such guess at those odds, so
by Ville's inequality honest play ever grows it k-fold with a chance of at most 1 in k. That bound
holds for one check, and a player is checked after every game.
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
# Mean loss per board, in guesses. Knuth's strategy loses 0.08, and any-code-that-fits 0.29.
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
    """A run of boards, with luck that honest play has at most once in `odds` times."""

    boards: Sequence[Measure]
    odds: float

    @property
    def suspect(self) -> bool:
        return self.odds >= LUCK_ODDS


class Form(NamedTuple):
    """Recent play: the mean guesses lost per board, and the median seconds per guess."""

    boards: Sequence[Measure]
    loss: float
    pace: float

    @property
    def suspect(self) -> bool:
        enough = len(self.boards) >= SOLVER_BOARDS
        return enough and self.loss <= SOLVER_LOSS and self.pace <= SOLVER_PACE


def is_fair_test(game: Game) -> bool:
    """Return whether the game was finished without help, on a board that is always reviewed."""
    in_company = game.shared is not None or game.party is not None
    declared = any(seat.person.program for seat in game.seats)
    helped = game.assisted or in_company or declared or not game.mode.is_fair_test(game.options)
    return game.status == "finished" and not helped and game.options.rules.size <= CLASSIC.size


def measure(game: Game, review: GameReview) -> dict[str, list[Measure]]:
    """Return a measure of each board of a reviewed game, by player id. Bots are left out."""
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
    # A friend may know a person's favourite codes, so a hit on a chosen code pays only the square
    # root of the odds. That allowance is a judgement, and is not proven.
    odds = sqrt(row["before"]) if chosen else row["before"]
    hit = row["exact"] == len(row["code"])
    return log10(1 - STAKE + STAKE * odds * hit)


def luckiest_run(boards: Sequence[Measure]) -> Run:
    """Return the luckiest run that ends with the latest board. `boards` is oldest first."""
    recent = boards[-RECENT_BOARDS:]
    purses = accumulate(board["winnings"] for board in reversed(recent))
    purse, length = max(((purse, n) for n, purse in enumerate(purses, 1)), default=(0.0, 0))
    # The odds are divided by the number of boards, since the run could have begun at any of them.
    return Run(recent[len(recent) - length :], max(1.0, 10**purse / max(len(recent), 1)))


def recent_form(boards: Sequence[Measure]) -> Form | None:
    """Return the loss and pace over the latest Classic boards solved in two guesses or more."""
    solved = [b for b in boards if b["classic"] and b["solved"] and b["guesses"] > 1]
    if not (recent := solved[-SOLVER_BOARDS:]):
        return None
    pace = median(seconds for board in recent for seconds in board["thinking"])
    return Form(recent, fmean(board["loss"] for board in recent), pace)
