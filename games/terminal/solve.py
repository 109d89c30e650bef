"""`mastermind solve`: what a strategy does against every secret of a board, or against one."""

import json
import sys
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.table import Column, Table

from games.engine.codes import Rules, parse_code
from games.engine.refusals import BadRequest
from games.terminal import drawing
from games.terminal.options import Colours, Json, Pegs, Repeats, Rows
from games.terminal.screen import console_on, screen

if TYPE_CHECKING:
    from games.solver.strategies import Strategy, Tree

_LONGEST_BAR = 40
_ESTIMATED = "Not proven: this board is too large to search in full, so guesses were estimated."


class Name(StrEnum):
    SIMPLE = "simple"
    KNUTH = "knuth"
    ENTROPY = "entropy"
    EXPECTED_SIZE = "expected-size"
    MOST_PARTS = "most-parts"
    OPTIMAL = "optimal"


def solve(
    pegs: Pegs = 4,
    colours: Colours = 6,
    rows: Rows = 12,
    repeats: Repeats = True,
    strategy: Annotated[
        Name, typer.Option(case_sensitive=False, help="How to choose each guess.")
    ] = Name.OPTIMAL,
    code: Annotated[str | None, typer.Option(help="Show the game against this secret.")] = None,
    tree: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write the whole strategy here, as JSON.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every secret of a board."""
    with screen() as console:
        rules = Rules(pegs, colours, rows, repeats)
        secret = None if code is None else parse_code(code, rules)
        if tree and not tree.parent.is_dir():
            raise BadRequest(f"Cannot write {str(tree)!r}: its folder does not exist.")
        player, lengths = _work_out(rules, strategy, tree, every_secret=secret is None)
        if not as_json:
            console.print(f"{strategy}: {drawing.describe(rules)}", style="bold")
        if secret:
            _show_game(console, player, secret, as_json)
        elif as_json:
            console.print(json.dumps({**_summary(lengths), "proven": player.proven}))
        else:
            _show_table(console, rules, lengths)
        if not (as_json or player.proven):
            console.print(_ESTIMATED)


def _work_out(
    rules: Rules, name: Name, path: Path | None, every_secret: bool
) -> tuple["Strategy", Counter[int]]:
    from games.solver.strategies import Strategy

    lengths: Counter[int] = Counter()
    with Progress(
        *Progress.get_default_columns()[:-1],
        TimeElapsedColumn(),
        console=console_on(sys.stderr),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Searching", total=None)
        player = Strategy(rules, name)
        progress.update(task, description="Playing every secret", total=rules.size)

        def on_solved(length: int) -> None:
            lengths[length] += 1
            progress.advance(task)

        if every_secret or path:
            _write(player.tree(on_solved), path)
    return player, lengths


def _write(tree: "Tree", path: Path | None) -> None:
    try:
        if path:
            path.write_text(json.dumps(tree) + "\n")
    except OSError as error:
        raise BadRequest(f"Cannot write {str(path)!r}: {error.strerror}.") from None


def _total(lengths: Counter[int]) -> int:
    return sum(lengths.elements())


def _summary(lengths: Counter[int]) -> dict[str, object]:
    return {
        "total": _total(lengths),
        "worst": max(lengths),
        "average": _total(lengths) / lengths.total(),
        "histogram": dict(sorted(lengths.items())),
    }


def _show_table(console: Console, rules: Rules, lengths: Counter[int]) -> None:
    headings = (Column(heading, justify="right") for heading in ("Guesses", "Secrets", "Share"))
    table = Table(*headings, Column(style="green", no_wrap=True), box=None)
    for length, secrets in sorted(lengths.items()):
        bar = "■" * round(_LONGEST_BAR * secrets / max(lengths.values()))
        table.add_row(str(length), f"{secrets:,}", f"{secrets / rules.size:.1%}", bar)
    console.print(table)
    total = _total(lengths)
    console.print(
        f"Total {total:,} guesses for {rules.size:,} secrets: "
        f"average {total / rules.size:.3f}, worst {max(lengths)}."
    )
    if lost := sum(secrets for length, secrets in lengths.items() if length > rules.rows):
        limit = drawing.count(rules.rows, "row", "rows")
        console.print(f"{drawing.count(lost, 'secret needs', 'secrets need')} more than {limit}.")


def _show_game(console: Console, player: "Strategy", secret: str, as_json: bool) -> None:
    game = list(player.play(secret))
    if as_json:
        rows = [{"code": code, **keys._asdict(), "after": left} for code, keys, left in game]
        console.print(json.dumps({"secret": secret, "rows": rows, "proven": player.proven}))
        return
    for number, (code, feedback, left) in enumerate(game, 1):
        outcome = "solved" if code == secret else drawing.count(left, "code left", "codes left")
        console.print(drawing.row(console, number, code, feedback).append(f"  {outcome}", "dim"))
