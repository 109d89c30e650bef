"""`mastermind play`: a solo game, on the same engine as the site."""

import time
from random import SystemRandom
from typing import Annotated

import typer
from rich.console import Console

from games import engine
from games.terminal import drawing
from games.terminal.options import Colours, Pegs, Repeats, Rows
from games.terminal.screen import as_word, ask, screen

_PLAYER = engine.Person("you", "You")
_DICE = SystemRandom()
_REPLIES = {"y": True, "yes": True, "n": False, "no": False, "": False}


def play(
    pegs: Pegs = 4,
    colours: Colours = 6,
    rows: Rows = 12,
    repeats: Repeats = True,
    code: Annotated[
        str | None, typer.Option(help="The first game's secret, instead of a random one.")
    ] = None,
) -> None:
    """Break a code in the terminal."""
    with screen() as console:
        options = engine.choose_options(
            "solo", pegs=pegs, colours=colours, rows=rows, repeats=repeats
        )
        secret = None if code is None else engine.parse_code(code, options.rules)
        _explain(console, options.rules)
        _play_game(console, options, secret)
        while _wants_more(console):
            _play_game(console, options, None)


def _explain(console: Console, rules: engine.Rules) -> None:
    allowed = drawing.count(rules.rows, "guess", "guesses")
    console.print(f"Break the code in {allowed}: {drawing.describe(rules)}.", style="bold")
    console.print(drawing.palette(console, rules))
    console.print("Exact is a right colour in the right place; misplaced, in another place.")
    example = (rules.letters * rules.pegs)[: rules.pegs]
    console.print(f"Type a guess such as {example.lower()}, or exit to leave.")


def _play_game(console: Console, options: engine.Options, secret: str | None) -> None:
    game = engine.new_game("terminal", options, _PLAYER, time.time(), _DICE, secret=secret)
    console.print()
    while not game.ended:
        try:
            game = _take_turn(console, game)
        except engine.Refusal as refusal:
            console.print(refusal.message, style="red")
    played = engine.view(game, engine.Viewer(_PLAYER.id), time.time())["rounds"][0]
    board = played["boards"][0]
    if board["status"] == "solved":
        used = drawing.count(len(board["rows"]), "guess", "guesses")
        console.print(f"\nYou win in {used}!", style="bold green")
    else:
        console.print(f"\nOut of rows. The code was {played['secret']}.", style="bold")


def _take_turn(console: Console, game: engine.Game) -> engine.Game:
    number = len(game.rounds[0].boards[0].rows) + 1
    text = ask(console, f"Guess {number} of {game.options.rules.rows}:")
    game = engine.apply(game, _PLAYER, engine.Guess(1, number, text), time.time(), _DICE)
    row = game.rounds[0].boards[0].rows[-1]
    console.print(drawing.row(console, number, row.code, engine.Feedback(row.exact, row.misplaced)))
    return game


def _wants_more(console: Console) -> bool:
    while (reply := as_word(ask(console, "Shall we play again? [y/N]"))) not in _REPLIES:
        console.print("Please type y or n.")
    return _REPLIES[reply]
