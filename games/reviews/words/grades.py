"""The wording of grades. It is meant to encourage, so it quotes no figures."""

from collections.abc import Sequence
from statistics import fmean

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
        "fair": pgettext("a grade", "Solid"),
        "weak": pgettext("a grade", "Getting there"),
        "poor": pgettext("a grade", "Exploring"),
    }[grade]


def _texts(grade: Grade) -> tuple[str, str]:
    """Return a grade as it is said about any board, and as it is said to the board's player."""
    return {
        "flawless": (gettext("Flawless guesses"), gettext("Your guesses were flawless!")),
        "strong": (gettext("Strong guesses"), gettext("You made strong guesses!")),
        "good": (gettext("Good guesses"), gettext("You made good guesses.")),
        "fair": (gettext("Solid guesses"), gettext("You made solid guesses.")),
        "weak": (name_of("weak"), gettext("You are getting there. A tip is waiting.")),
        "poor": (gettext("A tricky one"), gettext("That was a tricky one. A tip is waiting.")),
    }[grade]


def grade_boards(seat: int, losses: Sequence[int]) -> GradeView:
    """Return a seat's grade. `losses` holds each board's loss in hundredths of a guess."""
    loss = hundredths(fmean(losses) / 100) / 100
    text, own_text = _texts(grade := grade_of(loss))
    return {
        "seat": seat,
        "grade": grade,
        "loss": loss,
        "name": name_of(grade),
        "text": text,
        "own_text": own_text,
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
