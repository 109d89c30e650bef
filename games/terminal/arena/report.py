"""Setting a program's games beside the optimum and the published strategies."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rich.console import Console
from rich.table import Column, Table

from games.engine.codes import LARGEST_SOLVABLE, Rules
from games.solver import par
from games.solver.critique import Decision, Guesses, decisions, is_steady
from games.solver.openings import stored_totals
from games.solver.strategies import MEASURES, Strategy
from games.terminal import drawing

# Playing the published strategies takes about a second on a board of this many codes.
LARGEST_COMPARED = 2500
# The search for the costliest position stops after this many seconds, unless known to be short.
SEARCH_TIME = 4


@dataclass
class Report:
    """A program's results. `optimum` and `strategies` cover every secret, even for a sample."""

    rules: Rules
    secrets: int
    total: int
    steady: bool
    optimum: int | None = None
    par: float | None = None
    strategies: dict[str, int] = field(default_factory=dict)
    costliest: Decision | None = None
    weighed_all: bool = False


def judge(rules: Rules, games: Sequence[Guesses]) -> Report:
    report = Report(rules, len(games), sum(map(len, games)), is_steady(games))
    if rules.size > LARGEST_SOLVABLE:
        return report
    report.par = par(rules)
    if totals := stored_totals(rules):
        report.optimum = min(totals.values())
    if rules.size <= LARGEST_COMPARED:
        report.strategies = {name: _total_of(rules, name) for name in MEASURES}
    # A program that always plays alike meets at most one position per code, so needs no limit.
    deadline = math.inf if report.steady and report.optimum else time.monotonic() + SEARCH_TIME
    for decision in decisions(rules, games):
        if decision.loss > (report.costliest.loss if report.costliest else 0):
            report.costliest = decision
        if time.monotonic() > deadline:
            break
    else:
        report.weighed_all = True
    return report


def _total_of(rules: Rules, strategy: str) -> int:
    lengths: Counter[int] = Counter()
    Strategy(rules, strategy).tree(lambda length: lengths.update([length]))
    return sum(lengths.elements())


def as_json(report: Report) -> dict[str, object]:
    costliest = report.costliest
    return {
        "proven": report.optimum is not None,
        "steady": report.steady,
        "secrets": report.secrets,
        "optimum": report.optimum,
        "par": report.par,
        "strategies": report.strategies,
        "costliest": costliest
        and costliest._asdict()
        | {"rows": [{"code": code, **keys._asdict()} for code, keys in costliest.rows]},
    }


def show(console: Console, report: Report) -> None:
    console.print()
    if report.par is not None:
        console.print(_comparison(report, report.par))
    console.print(_verdict(report))
    if report.costliest:
        console.print()
        _show_costliest(console, report.costliest, report)


def _comparison(report: Report, best_average: float) -> Table:
    size = report.rules.size
    lines = [(total / size, name, f"{total:,}") for name, total in report.strategies.items()]
    if report.optimum:
        lines.insert(0, (report.optimum / size, "optimal, proven", f"{report.optimum:,}"))
    else:
        lines.insert(0, (best_average, "optimal, estimated", ""))
    total = f"{report.total:,}" if report.secrets == size else ""
    lines.append((report.total / report.secrets, "this program", total))
    figures = (Column(heading, justify="right") for heading in ("Total", "Average"))
    table = Table("Strategy", *figures, box=None)
    for average, name, total in sorted(lines, key=lambda line: line[0]):
        table.add_row(name, total, f"{average:.3f}", style="bold" * (name == "this program"))
    return table


def _verdict(report: Report) -> str:
    if not report.steady:
        return (
            "The program gave different guesses in the same position, so its total is luck or "
            "memory in part."
        )
    if report.secrets < report.rules.size:
        return (
            f"This is a sample of {report.secrets:,} of the {report.rules.size:,} secrets, so its "
            "average is luck in part."
        )
    if report.optimum is None:
        return "The optimum of this board is estimated, not proven."
    if over := report.total - report.optimum:
        return f"That is {drawing.count(over, 'guess', 'guesses')} more than the optimum."
    return "That equals the optimum. No strategy can do better."


def _show_costliest(console: Console, decision: Decision, report: Report) -> None:
    among = "" if report.weighed_all else "Of the positions that it met most often, "
    where = "here" if decision.rows else "on its first guess"
    console.print(f"{among}{'it' if among else 'It'} lost most {where}:")
    for number, (code, keys) in enumerate(decision.rows, 1):
        console.print(drawing.row(console, number, code, keys))
    left = drawing.count(decision.possible, "code", "codes")
    cost = f"{'' if decision.proven else 'about '}{round(decision.loss, 1):,g}"
    played = decision.guess if report.steady else f"guesses such as {decision.guess}"
    console.print(
        f"With {left} possible, it played {played}. {decision.best} would save {cost} "
        f"{'guess' if decision.loss == 1 else 'guesses'} in "
        f"{drawing.count(decision.games, 'game', 'games')}, with perfect play afterwards."
    )
