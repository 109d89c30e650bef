"""`mastermind solve`: what a strategy or a program does against every secret, or against one."""

import json
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from games.engine.codes import Rules, parse_code
from games.engine.refusals import BadRequest
from games.terminal import drawing, results
from games.terminal.options import Colours, Json, Pegs, Repeats, Rows
from games.terminal.screen import screen

if TYPE_CHECKING:
    from games.solver.strategies import Tree

_ESTIMATED = "Not proven: this board is too large to search in full, so guesses were estimated."
_TIMEOUT = 10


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
        Name | None,
        typer.Option(
            case_sensitive=False, help="How to choose each guess.", show_default="optimal"
        ),
    ] = None,
    code: Annotated[str | None, typer.Option(help="Show the game against this secret.")] = None,
    tree: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write the whole strategy here, as JSON.")
    ] = None,
    program: Annotated[
        str | None,
        typer.Option(
            metavar="COMMAND",
            help="Score your own program, given in quotes. It reads `new 4 6 repeats` and then "
            "keys such as `1 2`, and writes one guess a line.",
        ),
    ] = None,
    sample: Annotated[
        int | None, typer.Option(help="Give the program only this many random secrets.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="Give the program the same secrets in every run.")
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(help="Seconds that the program has for a guess.", show_default=str(_TIMEOUT)),
    ] = None,
    as_json: Json = False,
) -> None:
    """Play a strategy, or a program of your own, against every secret of a board."""
    with screen() as console:
        rules = Rules(pegs, colours, rows, repeats)
        secret = None if code is None else parse_code(code, rules)
        if program is None:
            _refuse("needs --program", sample=sample, seed=seed, timeout=timeout)
            _play_strategy(console, rules, strategy or Name.OPTIMAL, secret, tree, as_json)
            return
        from games.terminal.arena import playing, scoring

        _refuse("cannot go with --program", strategy=strategy, tree=tree)
        timeout = _TIMEOUT if timeout is None else timeout
        if secret:
            _refuse("cannot go with --code", sample=sample)
            scoring.show_one_game(console, rules, program, secret, timeout, as_json)
        else:
            secrets = playing.shuffled_secrets(rules, sample, seed)
            scoring.score_secrets(console, rules, program, secrets, timeout, as_json)


def _refuse(reason: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise BadRequest(f"--{name} {reason}.")


def _play_strategy(
    console: Console, rules: Rules, name: Name, secret: str | None, path: Path | None, as_json: bool
) -> None:
    from games.solver.strategies import Strategy

    if path and not path.parent.is_dir():
        raise BadRequest(f"Cannot write {str(path)!r}: its folder does not exist.")
    lengths: Counter[int] = Counter()
    with results.progress_bar() as progress:
        task = progress.add_task("Searching", total=None)
        player = Strategy(rules, name)
        progress.update(task, description="Playing every secret", total=rules.size)

        def on_solved(length: int) -> None:
            lengths[length] += 1
            progress.advance(task)

        if path or not secret:
            _write(player.tree(on_solved), path)
    if as_json:
        played = results.game_as_json(secret, player.play(secret)) if secret else None
        console.print(json.dumps((played or results.summary(lengths)) | {"proven": player.proven}))
        return
    console.print(f"{name}: {drawing.describe(rules)}", style="bold")
    if secret:
        results.show_game(console, secret, player.play(secret))
    else:
        results.show_table(console, rules, lengths)
    if not player.proven:
        console.print(_ESTIMATED)


def _write(tree: "Tree", path: Path | None) -> None:
    try:
        if path:
            path.write_text(json.dumps(tree) + "\n")
    except OSError as error:
        raise BadRequest(f"Cannot write {str(path)!r}: {error.strerror}.") from None
