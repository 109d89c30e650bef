"""`mastermind play`: a solo game or a chase, on the same engine as the site."""

from random import SystemRandom
from typing import Annotated

import typer
from rich.console import Console

from games import engine
from games.engine.codes import check_solvable
from games.engine.modes import MODES
from games.terminal import chase as chasing
from games.terminal import drawing
from games.terminal.options import Colours, Pegs, Repeats, Rows
from games.terminal.screen import as_word, ask, screen

_PLAYER = engine.Person("you", "You")
_DICE = SystemRandom()
# Time stands still here, so that a game left open never ends for being idle.
_NOW = 0.0
_REPLIES = {"y": True, "yes": True, "n": False, "no": False, "": False}


def play(
    pegs: Pegs = 4,
    colours: Colours = 6,
    rows: Rows = 12,
    repeats: Repeats = True,
    code: Annotated[
        str | None, typer.Option(help="The first game's secret, instead of a random one.")
    ] = None,
    chase: Annotated[
        bool, typer.Option("--chase", help="Play a maker who moves the code after each guess.")
    ] = False,
) -> None:
    """Break a code in the terminal."""
    with screen() as console:
        options = engine.choose_options(
            "chase" if chase else "solo",
            pegs=pegs,
            colours=colours,
            rows=rows,
            repeats=repeats,
            rounds=1,
            role="breaker",
        )
        if chase:
            check_solvable(options.rules)
        secret = None if code is None else engine.parse_code(code, options.rules)
        _explain(console, options.rules)
        if chase:
            console.print("The code may move after each guess, but every answer stays true.")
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
    game = _new_game(options, secret)
    console.print()
    while not game.ended:
        try:
            game = _take_turn(console, game)
        except engine.Refusal as refusal:
            console.print(refusal.message, style="red")
    played = engine.view(game, engine.Viewer(_PLAYER.id), _NOW)["rounds"][0]
    board = played["boards"][0]
    if board["status"] == "solved":
        used = drawing.count(len(board["rows"]), "guess", "guesses")
        console.print(f"\nYou win in {used}!", style="bold green")
    else:
        console.print(f"\nOut of rows. The code was {played['secret']}.", style="bold")
    if game.mode.code_moves:
        chasing.tell_trail(console, board)


def _new_game(options: engine.Options, secret: str | None) -> engine.Game:
    if MODES[options.mode].solo:
        return engine.new_game("terminal", options, _PLAYER, _NOW, _DICE, secret=secret)
    return chasing.begin(
        engine.new_game("terminal", options, _PLAYER, _NOW, _DICE), secret, _NOW, _DICE
    )


def _take_turn(console: Console, game: engine.Game) -> engine.Game:
    number = len(game.rounds[0].boards[0].rows) + 1
    text = ask(console, f"Guess {number} of {game.options.rules.rows}:")
    game = engine.apply(game, _PLAYER, engine.Guess(1, number, text), _NOW, _DICE)
    if game.mode.code_moves:
        game = chasing.answer(game, _NOW, _DICE)
    row = game.rounds[0].boards[0].rows[-1]
    console.print(drawing.row(console, number, row.code, engine.Feedback(row.exact, row.misplaced)))
    return game


def _wants_more(console: Console) -> bool:
    while (reply := as_word(ask(console, "Shall we play again? [y/N]"))) not in _REPLIES:
        console.print("Please type y or n.")
    return _REPLIES[reply]
