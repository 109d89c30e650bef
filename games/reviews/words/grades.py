"""Grades, in words and figures."""

from collections.abc import Sequence
from statistics import fmean

from django.utils.formats import number_format
from django.utils.translation import gettext, pgettext
from typing_extensions import TypedDict

from games.engine import Game
from games.engine.coaching import Grade, given_rows, grade_of, is_graded
from games.engine.losses import hundredths, row_losses
from games.engine.solver_shapes import GameReview


class GradeView(TypedDict):
    """`loss` is the mean over the boards that the seat played to their end.

    `own_text` is `text` as it is said to the seat's own player.
    """

    seat: int
    grade: Grade
    loss: float
    name: str
    text: str
    own_text: str


def name_of(grade: Grade) -> str:
    return {
        "flawless": pgettext("a grade", "Flawless"),
        "strong": pgettext("a grade", "Strong"),
        "good": pgettext("a grade", "Good"),
        "fair": pgettext("a grade", "Fair"),
        "weak": pgettext("a grade", "Weak"),
        "poor": pgettext("a grade", "Poor"),
    }[grade]


def grade_boards(seat: int, losses: Sequence[int]) -> GradeView:
    """Return a seat's grade. `losses` holds each board's loss in hundredths of a guess."""
    loss = hundredths(fmean(losses) / 100) / 100
    name = name_of(grade := grade_of(loss))
    if len(losses) == 1:
        text = gettext("Grade: %(grade)s (%(loss)s guesses lost)")
        own = gettext("Your grade: %(grade)s (%(loss)s guesses lost)")
    else:
        text = gettext("Grade: %(grade)s (%(loss)s guesses lost a round)")
        own = gettext("Your grade: %(grade)s (%(loss)s guesses lost a round)")
    values = {"grade": name, "loss": number_format(f"{loss:.2f}", 2)}
    return {
        "seat": seat,
        "grade": grade,
        "loss": loss,
        "name": name,
        "text": text % values,
        "own_text": own % values,
    }


def grades_in(game: Game, review: GameReview) -> list[GradeView]:
    """Return a grade for each seat that played a board to its end."""
    boards: dict[int, list[int]] = {}
    for played, reviewed in zip(game.rounds, review["rounds"], strict=True):
        for board, rows in zip(played.boards, reviewed["boards"], strict=True):
            if is_graded(board):
                losses = row_losses(rows["rows"], judged=board.loss is not None)
                boards.setdefault(board.seat, []).append(sum(losses[given_rows(game) :]))
    return [grade_boards(seat, own) for seat, own in sorted(boards.items())]
