"""Choosing the boards that one page of a review compares: at most two, side by side."""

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
    # This is true if the board was solved or ran out of rows. Only such a board has totals.
    finished: bool
    ending: str
    figures: Figures


class Comparison(NamedTuple):
    """`field` has every board. `praise` and `lesson` are about `shown[0]`, the one in focus."""

    rounds: list[int]
    field: list[Sheet]
    shown: list[Sheet]
    chart: Chart | None
    praise: str
    lesson: str

    @property
    def estimated(self) -> bool:
        return not all(sheet.figures.proven for sheet in self.field)


def pages_of(state: State) -> list[list[int]]:
    """Return the round numbers of each page. A duel has two on a page, one for each breaker."""
    numbers = list(range(1, len(state["rounds"]) + 1))
    step = 2 if state["facts"]["makers"] and not state["facts"]["own_codes"] else 1
    return [numbers[start : start + step] for start in range(0, len(numbers), step)]


def compare(
    state: State, review: GameReview, rules: Rules, rounds: list[int], seat: int | None, given: int
) -> Comparison:
    """Compare these rounds' boards, focusing on `seat`, else the viewer, else the best board."""
    field = [sheet for number in rounds for sheet in _sheets(state, review, number, given)]
    focus = min(field, key=lambda s: (s.seat != seat, not s.figures.lines, not s.yours))
    rivals = sorted((sheet for sheet in field if sheet is not focus), key=lambda s: not s.yours)
    shown = [focus, *rivals[:1]]
    costliest = focus.figures.costliest
    counts = [[line.row["after"] for line in sheet.figures.lines] for sheet in shown]
    marked = costliest.number if costliest else None
    chart = chart_of(rules.size, counts, marked) if any(counts) else None
    lesson = sentences.lesson(focus.figures, costliest) if costliest else ""
    best = focus.figures.best_move
    praise = sentences.praise(best) if best else ""
    return Comparison(rounds, field, shown, chart, praise, lesson)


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
