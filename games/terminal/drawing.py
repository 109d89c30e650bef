"""Pegs and rows as coloured text. A peg always carries its letter, so colour is never needed."""

from rich.console import Console
from rich.text import Text

from games.engine.codes import COLOUR_NAMES, Feedback, Rules

_STYLES = {
    "R": "#ffffff on #bc0001",
    "O": "#171512 on #ed8d21",
    "Y": "#171512 on #ffe12b",
    "G": "#171512 on #50b584",
    "B": "#ffffff on #236add",
    "P": "#ffffff on #602a7d",
    "W": "#171512 on #f7f7f4",
    "K": "#ffffff on #1c1f22",
    "C": "#171512 on #4ae1ff",
    "M": "#171512 on #df479c",
}


def pegs(console: Console, code: str) -> Text:
    if console.no_color or not console.color_system:
        return Text(code)
    return Text.assemble(*((f" {letter} ", f"bold {_STYLES[letter]}") for letter in code))


def row(console: Console, number: int, code: str, feedback: Feedback) -> Text:
    keys = "●" * feedback.exact + "○" * feedback.misplaced
    return Text.assemble(
        (f"{number:>2}  ", "dim"),
        pegs(console, code),
        f"  {keys:<{len(code)}}  " if console.is_terminal else "  ",
        f"{feedback.exact} exact, {feedback.misplaced} misplaced",
    )


def palette(console: Console, rules: Rules) -> Text:
    """Return the colours in play, six to a line so that they fit in 80 columns."""
    named = [
        Text.assemble(pegs(console, letter), f" {name}")
        for letter, name in zip(rules.letters, COLOUR_NAMES, strict=False)
    ]
    return Text("\n").join(Text("  ").join(named[n : n + 6]) for n in range(0, len(named), 6))


def describe(rules: Rules) -> str:
    repeats = "repeats allowed" if rules.repeats else "no repeats"
    return f"{rules.pegs} pegs, {rules.colours} colours, {repeats}"


def count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
