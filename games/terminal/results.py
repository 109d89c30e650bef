"""What `solve` shows, for a strategy or a program: its progress, its table and a single game."""

import sys
from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.table import Column, Table

from games.engine.codes import Feedback, Rules
from games.terminal import drawing
from games.terminal.screen import console_on

_LONGEST_BAR = 40

# Each guess of a game, with its keys and how many codes were then left.
Game = Iterable[tuple[str, Feedback, int]]


def progress_bar() -> Progress:
    return Progress(
        *Progress.get_default_columns()[:-1],
        TimeElapsedColumn(),
        console=console_on(sys.stderr),
        transient=True,
        disable=not sys.stderr.isatty(),
    )


def summary(lengths: Counter[int]) -> dict[str, object]:
    total = sum(lengths.elements())
    return {
        "total": total,
        "worst": max(lengths),
        "average": total / lengths.total(),
        "histogram": dict(sorted(lengths.items())),
    }


def show_table(console: Console, rules: Rules, lengths: Counter[int]) -> None:
    total, played = sum(lengths.elements()), lengths.total()
    headings = (Column(heading, justify="right") for heading in ("Guesses", "Secrets", "Share"))
    table = Table(*headings, Column(style="green", no_wrap=True), box=None)
    for length, secrets in sorted(lengths.items()):
        bar = "■" * round(_LONGEST_BAR * secrets / max(lengths.values()))
        table.add_row(str(length), f"{secrets:,}", f"{secrets / played:.1%}", bar)
    console.print(table)
    console.print(
        f"Total {drawing.count(total, 'guess', 'guesses')} for "
        f"{drawing.count(played, 'secret', 'secrets')}: "
        f"average {total / played:.3f}, worst {max(lengths)}."
    )
    if lost := sum(secrets for length, secrets in lengths.items() if length > rules.rows):
        limit = drawing.count(rules.rows, "row", "rows")
        console.print(f"{drawing.count(lost, 'secret needs', 'secrets need')} more than {limit}.")


def game_as_json(secret: str, game: Game) -> dict[str, object]:
    rows = [{"code": code, **keys._asdict(), "after": left} for code, keys, left in game]
    return {"secret": secret, "rows": rows}


def show_game(console: Console, secret: str, game: Game) -> None:
    for number, (code, feedback, left) in enumerate(game, 1):
        outcome = "solved" if code == secret else drawing.count(left, "code left", "codes left")
        console.print(drawing.row(console, number, code, feedback).append(f"  {outcome}", "dim"))
