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


class Insight(TypedDict):
    """The number of codes `left` after each row. `codes` lists them once they are few."""

    round: int
    left: list[int]
    possible: int
    codes: list[str]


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
    round: int
    boards: list[BoardOutlook]


class Hint(TypedDict):
    """A best guess, and how many codes are still possible."""

    code: str
    possible: int
