"""The types of the solver's results. They live here so that importing them does not load NumPy."""

from typing import NotRequired

from typing_extensions import TypedDict


class RowReview(TypedDict):
    """One reviewed row. On a solved board, guesses = par + Σ `loss` − Σ `luck`.

    `ruled_out_by` is the first earlier row, from 1, that the guess contradicts. `left` lists the
    codes left when they are few. `parts` is how many different answers the guess could have had.
    """

    code: str
    exact: int
    misplaced: int
    before: int
    after: int
    possible: bool
    ruled_out_by: int | None
    left: list[str] | None
    best: str
    parts: int
    best_parts: int
    loss: float
    luck: float
    proven: bool


class BoardReview(TypedDict):
    seat: int
    rows: list[RowReview]


class RoundReview(TypedDict):
    """One reviewed round. `secret` is null if the game ended before the maker had set one."""

    secret: str | None
    boards: list[BoardReview]


class GameReview(TypedDict):
    """A game's review. `par` is how many guesses perfect play needs on average."""

    par: float
    rounds: list[RoundReview]


class ChaseRowReview(TypedDict):
    """One row of a chase. `before` and `after` count the codes that fitted.

    `held` is the code that gave the keys, and `hit` says that the guess was the code held until
    then. `most` is the most codes that the maker could have kept. `escape` is a code that would
    have kept that many and not been caught, or null if the maker did as well as they could.
    """

    code: str
    exact: int
    misplaced: int
    before: int
    after: int
    most: int
    held: str
    moved: bool
    hit: bool
    escape: str | None


class ChaseBoardReview(TypedDict):
    seat: int
    rows: list[ChaseRowReview]


class ChaseRoundReview(TypedDict):
    secret: str | None
    boards: list[ChaseBoardReview]


class ChaseReview(TypedDict):
    """A chase's review. It has no par, loss or luck, which all assume a fixed code."""

    rounds: list[ChaseRoundReview]


class Insight(TypedDict):
    """The number of codes `left` after each row. `codes` lists them once they are few.

    In a chase, where finding such a code is the game, `codes` is null.
    """

    round: int
    left: list[int]
    possible: int
    codes: list[str] | None


class Chances(TypedDict):
    finish: dict[str, float]
    proven: bool


class BoardOutlook(TypedDict):
    """A board's forecast: the codes `left` after each row, and the chance to `finish` on each row.

    `course`, if asked for, has `finish` and `proven` before the first row and after each row.
    """

    seat: int
    left: list[int]
    finish: dict[str, float]
    proven: bool
    course: NotRequired[list[Chances]]


class Outlook(TypedDict):
    """A round's forecast. In a game of best reasoning, spectators also get `leaders`.

    Those are the seats whose guesses have lost least so far. It is empty until two can be compared.
    """

    round: int
    boards: list[BoardOutlook]
    leaders: NotRequired[list[int]]


class Hint(TypedDict):
    """A best guess, and how many codes are still possible."""

    code: str
    possible: int
