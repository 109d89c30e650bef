"""`mastermind play --chase`: one round of a chase, against a bot that moves the code."""

from random import Random

from rich.console import Console
from rich.text import Text

from games import engine
from games.engine.shapes import BoardView
from games.terminal import drawing


def begin(game: engine.Game, secret: str | None, now: float, dice: Random) -> engine.Game:
    """Seat the bot in a new chase, and have it set its first code."""
    game = engine.apply(game, game.seats[0].person, engine.AddBot("perfect"), now, dice)
    first = engine.SetCode(1, secret or engine.draw_code(game.options.rules, dice))
    return engine.apply(game, game.seats[1].person, first, now, dice)


def answer(game: engine.Game, now: float, dice: Random) -> engine.Game:
    """Have the bot answer the waiting guess, if there is one."""
    # The solver loads NumPy, which a plain game does not need.
    from games import solver

    board = game.rounds[0].waiting
    if board is None:
        return game
    assert board.pending is not None and board.secret is not None
    history = [(row.code, engine.Feedback(row.exact, row.misplaced)) for row in board.rows]
    rules, guess, seed = game.options.rules, board.pending.code, dice.randbytes(16)
    code = solver.bot_answer(rules, history, guess, board.secret, "perfect", seed)
    command = engine.Answer(1, len(history) + 1, code)
    return engine.apply(game, game.seats[1].person, command, now, dice)


def tell_trail(console: Console, board: BoardView) -> None:
    """Print each move that the code made."""
    was = board["first_code"]
    assert was is not None and board["trail"] is not None
    console.print(Text.assemble("The code began as ", drawing.pegs(console, was)))
    for number, (row, held) in enumerate(zip(board["rows"], board["trail"], strict=True), 1):
        if held != was:
            hit = row["code"] == was
            move = f"You had it on guess {number}! It" if hit else f"After guess {number} it"
            console.print(Text.assemble(f"{move} moved to ", drawing.pegs(console, held)))
        was = held
