"""`mastermind assist`: the best next guess at a physical board."""

import json
import re
import unicodedata
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from games.engine.codes import LONGEST_TEXT, Feedback, Rules, parse_code
from games.engine.refusals import BadCode, BadRequest, Refusal
from games.terminal import drawing
from games.terminal.options import Colours, Json, Pegs, Repeats, Rows
from games.terminal.screen import as_word, ask, complain, screen

Row = tuple[str, Feedback]

NO_FIT = 1
_KEYS = r"(?P<exact>\d)(?: ?exact)?(?: ?[,;./+] ?| - |[ -])(?P<misplaced>\d) ?(?:misplaced)?[.,;]?"
_ROW = re.compile(rf"(?:(?P<code>.*?)[ =:,;]+)?{_KEYS}", re.IGNORECASE)


def assist(
    played: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ROW]...", help="Each row as GUESS=EXACT,MISPLACED: RROY=1,0."),
    ] = None,
    pegs: Pegs = 4,
    colours: Colours = 6,
    rows: Rows = 12,
    repeats: Repeats = True,
    as_json: Json = False,
) -> None:
    """Suggest the next guess at a physical board. Asks for the rows if none are given."""
    with screen() as console:
        rules = Rules(pegs, colours, rows, repeats)
        history = _read_rows(played or [], rules)
        if as_json:
            _advise_in_json(console, rules, history)
        elif history:
            for number, row in enumerate(history, 1):
                console.print(drawing.row(console, number, *row))
            _advise(console, rules, history)
        else:
            _converse(console, rules)


def parse_row(text: str, rules: Rules, suggested: str | None = None) -> Row:
    """Read a guess and its feedback. Feedback alone is taken to be for the suggested guess."""
    if len(text) > LONGEST_TEXT:
        raise BadCode(f"That is too long for a row: the limit is {LONGEST_TEXT} characters.")
    found = _ROW.fullmatch(" ".join(unicodedata.normalize("NFKC", text).split()))
    if not found or not (code := found["code"] or suggested):
        raise BadRequest(f"{text[:40]!r} is not a row; write GUESS=EXACT,MISPLACED, as RROY=1,0.")
    guess = parse_code(code, rules)
    feedback = Feedback(int(found["exact"]), int(found["misplaced"]))
    if sum(feedback) > rules.pegs:
        raise BadRequest(f"{sum(feedback)} key pegs given; this board has {rules.pegs}.")
    return guess, feedback


def _read_rows(texts: list[str], rules: Rules) -> list[Row]:
    if len(texts) > rules.rows:
        raise BadRequest(f"{len(texts)} rows given; this board has {rules.rows}. See --rows.")
    history = []
    for number, text in enumerate(texts, 1):
        try:
            history.append(parse_row(text, rules))
        except Refusal as refusal:
            raise BadRequest(f"Row {number}: {refusal.message}") from None
    return history


def _converse(console: Console, rules: Rules) -> None:
    console.print(f"Assisting at a board of {drawing.describe(rules)}.", style="bold")
    console.print("After each guess type its exact and misplaced counts, such as 1,0.")
    console.print("If you played another code, put it first. You can also type undo or exit.\n")
    history: list[Row] = []
    while (suggested := _advise(console, rules, history)) and len(history) < rules.rows:
        if row := _ask_row(console, rules, len(history) + 1, suggested):
            history.append(row)
            console.print(drawing.row(console, len(history), *row))
        else:
            del history[-1:]


def _ask_row(console: Console, rules: Rules, number: int, suggested: str) -> Row | None:
    """Ask for the next row, and return None if the player wants to undo the last."""
    while as_word(text := ask(console, f"Row {number}:")) != "undo":
        try:
            return parse_row(text, rules, suggested)
        except Refusal as refusal:
            console.print(refusal.message, style="red")
    return None


def _advise(console: Console, rules: Rules, history: list[Row]) -> str | None:
    """Say what to play next and return it, or None if the code is broken."""
    from games import solver
    from games.solver.review import FEW_CODES

    codes = solver.possible_codes(rules, history, FEW_CODES)
    if not codes:
        raise _no_fit(history, solver.suspect_rows(rules, history))
    if any(feedback.exact == rules.pegs for _, feedback in history):
        console.print(f"Solved: the code is {codes[0]}.", style="bold green")
        return None
    advice = solver.best_guess(rules, history)
    listed = f": {' '.join(codes)}" if advice.possible == len(codes) else ""
    console.print(f"{drawing.count(advice.possible, 'code is', 'codes are')} possible{listed}.")
    how = "proven" if advice.proven else "estimated"
    console.print(Text.assemble("Best guess: ", drawing.pegs(console, advice.code), f" ({how})"))
    return advice.code


def _advise_in_json(console: Console, rules: Rules, history: list[Row]) -> None:
    from games import solver

    if not solver.possible_codes(rules, history, 1):
        suspects = solver.suspect_rows(rules, history)
        console.print(json.dumps({"possible": 0, "best": None, "suspects": suspects}))
        raise _no_fit(history, suspects)
    best, possible, proven = solver.best_guess(rules, history)
    console.print(json.dumps({"possible": possible, "best": best, "proven": proven}))


def _no_fit(history: list[Row], suspects: list[int]) -> typer.Exit:
    if suspects:
        rows = " or ".join(f"row {number}" for number in suspects)
        complain(f"No code fits. A mistake in the feedback of {rows} would explain that.")
    else:
        complain("No code fits. The feedback of more than one row must be mistaken.")
    typed = " ".join(f"{code}={exact},{misplaced}" for code, (exact, misplaced) in history)
    complain(f"Correct these rows and give them to assist again: {typed}")
    return typer.Exit(NO_FIT)
