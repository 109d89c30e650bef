"""What one page of a review shows: a round of a race or a pair of a duel's, two boards at most."""

from typing import NamedTuple

from games.engine import Rules, State
from games.engine.shapes import BoardView, RoundView, SeatView
from games.engine.solver_shapes import GameReview
from games.views.reviewing import words
from games.views.reviewing.chart import Chart, chart_of
from games.views.reviewing.figures import Figures, figures_of


class Sheet(NamedTuple):
    """One board of one round."""

    round: int
    seat: int
    player: SeatView
    yours: bool
    won: bool
    secret: str | None
    solved: bool
    ending: str
    figures: Figures


class Spread(NamedTuple):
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
    """The rounds of each page. A duel's go in pairs, in which each player breaks one code."""
    numbers = list(range(1, len(state["rounds"]) + 1))
    step = 2 if state["mode"] == "duel" else 1
    return [numbers[start : start + step] for start in range(0, len(numbers), step)]


def spread_of(
    state: State, review: GameReview, rules: Rules, rounds: list[int], seat: int | None
) -> Spread:
    """The focus is on `seat`, or else on the viewer, or else on the best board."""
    field = [sheet for number in rounds for sheet in _sheets(state, review, number)]
    focus = min(field, key=lambda s: (s.seat != seat, not s.figures.lines, not s.yours))
    rivals = sorted((sheet for sheet in field if sheet is not focus), key=lambda s: not s.yours)
    shown = [focus, *rivals[:1]]
    costliest = focus.figures.costliest
    counts = [[line.row["after"] for line in sheet.figures.lines] for sheet in shown]
    marked = costliest.number if costliest else None
    chart = chart_of(rules.size, counts, marked) if any(counts) else None
    lesson = words.lesson(focus.figures, costliest) if costliest else ""
    return Spread(rounds, field, shown, chart, lesson)


def _sheets(state: State, review: GameReview, number: int) -> list[Sheet]:
    played = state["rounds"][number - 1]
    rows = {board["seat"]: board["rows"] for board in review["rounds"][number - 1]["boards"]}
    sheets = []
    for board in sorted(played["boards"], key=lambda board: _standing(state, played, board)):
        seat, figures = board["seat"], figures_of(rows[board["seat"]], review["par"])
        sheets.append(
            Sheet(
                round=number,
                seat=seat,
                player=state["seats"][seat],
                yours=seat == state["you"],
                won=state["mode"] == "race" and _scored(played, seat),
                secret=played["secret"],
                solved=board["status"] == "solved",
                ending=words.ending(board, figures, played["started_at"]),
                figures=figures,
            )
        )
    return sheets


def _scored(played: RoundView, seat: int) -> bool:
    return bool(played["points"] and played["points"][seat])


def _standing(state: State, played: RoundView, board: BoardView) -> tuple[float, ...]:
    if board["status"] != "solved" or not board["times"]:
        return (2, -len(board["rows"]))
    rows = len(board["rows"]) if state["options"]["ranking"] == "fewest" else 0
    return (not _scored(played, board["seat"]), rows, board["times"][-1])
