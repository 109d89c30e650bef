"""A whole run of a program, from starting it to printing the result."""

import json
from collections import Counter
from collections.abc import Sequence

import typer
from rich.console import Console

from games.engine.codes import Rules, check_solvable, is_proven, score
from games.solver import codes_left
from games.terminal import drawing, results
from games.terminal.arena import playing, report
from games.terminal.arena.program import Misbehaved, running
from games.terminal.screen import complain

FAILED = 1


def score_secrets(
    console: Console,
    rules: Rules,
    command: str,
    secrets: Sequence[str],
    timeout: float,
    as_json: bool,
) -> None:
    games = play_all(rules, command, secrets, timeout)
    with results.progress_bar() as progress:
        progress.add_task("Comparing", total=None)
        judged = report.judge(rules, games)
    lengths = Counter(map(len, games))
    if as_json:
        console.print(json.dumps(results.summary(lengths) | report.as_json(judged)))
        return
    console.print(f"program: {drawing.describe(rules)}", style="bold")
    results.show_table(console, rules, lengths)
    report.show(console, judged)


def show_one_game(
    console: Console, rules: Rules, command: str, secret: str, timeout: float, as_json: bool
) -> None:
    check_solvable(rules)
    (guesses,) = play_all(rules, command, [secret], timeout)
    history = [(guess, score(secret, guess)) for guess in guesses]
    game = [(*row, left) for row, left in zip(history, codes_left(rules, history), strict=True)]
    if as_json:
        extra = {"proven": is_proven(rules), "steady": True}
        console.print(json.dumps(results.game_as_json(secret, game) | extra))
        return
    console.print(f"program: {drawing.describe(rules)}", style="bold")
    results.show_game(console, secret, game)


def play_all(
    rules: Rules, command: str, secrets: Sequence[str], timeout: float
) -> list[tuple[str, ...]]:
    """Return the program's guesses against each secret. If it misbehaves, say how and exit."""
    playing.check_timeout(timeout)
    games = []
    try:
        with running(command, timeout) as program, results.progress_bar() as progress:
            task = progress.add_task("Playing every secret", total=len(secrets))
            for secret in secrets:
                games.append(tuple(playing.play(program, rules, secret)))
                progress.advance(task)
            program.finish()
    except Misbehaved as fault:
        complain(str(fault))
        raise typer.Exit(FAILED) from None
    return games
