"""What one page of a review shows: a round, or a pair of a duel's, two boards at most."""

from typing import NamedTuple

from games.engine import Rules, State
from games.engine.shapes import RoundView, SeatView
from games.engine.solver_shapes import GameReview
from games.reviews.views import sentences
from games.reviews.views.chart import Chart, chart_of
from games.reviews.views.figures import Figures, figures_of


class Sheet(NamedTuple):
    """One board of one round."""

    round: int
    seat: int
    player: SeatView
    yours: bool
    won: bool
    secret: str | None
    maker: SeatView | None
    solved: bool
    # Solved, or out of rows. Nothing can be said of the whole of any other board.
    finished: bool
    ending: str
    figures: Figures


class Comparison(NamedTuple):
    """`shown[0]` is the board in focus, which `lesson` is about. `field` is every board."""

    rounds: list[int]
    field: list[Sheet]
    shown: list[Sheet]
    chart: Chart | None
    lesson: str

    @property
    def estimated(self) -> bool:
        return not all(sheet.figures.proven for sheet in self.field)


def pages_of(state: State) -> list[list[int]]:
    """The rounds of each page. Where players take turns to break, a pair has each break once."""
    numbers = list(range(1, len(state["rounds"]) + 1))
    step = 2 if state["facts"]["makers"] and not state["facts"]["own_codes"] else 1
    return [numbers[start : start + step] for start in range(0, len(numbers), step)]


def compare(
    state: State, review: GameReview, rules: Rules, rounds: list[int], seat: int | None, given: int
) -> Comparison:
    """The focus is on `seat`, or else on the viewer, or else on the best board."""
    field = [sheet for number in rounds for sheet in _sheets(state, review, number, given)]
    focus = min(field, key=lambda s: (s.seat != seat, not s.figures.lines, not s.yours))
    rivals = sorted((sheet for sheet in field if sheet is not focus), key=lambda s: not s.yours)
    shown = [focus, *rivals[:1]]
    costliest = focus.figures.costliest
    counts = [[line.row["after"] for line in sheet.figures.lines] for sheet in shown]
    marked = costliest.number if costliest else None
    chart = chart_of(rules.size, counts, marked) if any(counts) else None
    lesson = sentences.lesson(focus.figures, costliest) if costliest else ""
    return Comparison(rounds, field, shown, chart, lesson)


def _sheets(state: State, review: GameReview, number: int, given: int) -> list[Sheet]:
    played = state["rounds"][number - 1]
    rows = {board["seat"]: board["rows"] for board in review["rounds"][number - 1]["boards"]}
    boards = {board["seat"]: board for board in played["boards"]}
    sheets = []
    for seat in played["standings"]:
        board = boards[seat]
        figures = figures_of(rows[seat], review["par"], judged=board["loss"] is not None)
        sheets.append(
            Sheet(
                round=number,
                seat=seat,
                player=state["seats"][seat],
                yours=seat == state["you"],
                won=_won(state, played, seat),
                secret=board["secret"],
                maker=None if board["maker"] is None else state["seats"][board["maker"]],
                solved=board["status"] == "solved",
                finished=board["status"] in ("solved", "failed"),
                ending=sentences.ending(state, board, figures, played["started_at"]),
                figures=figures._replace(given=given),
            )
        )
    return sheets


def _won(state: State, played: RoundView, seat: int) -> bool:
    if state["voided"] or state["facts"]["scoring"] != "rounds":
        return False
    if state["options"]["rounds"] == 1:
        return seat in (state["winners"] or ())
    return bool(played["points"] and played["points"][seat])
