"""How a bot of each level chooses its guess."""

from collections.abc import Callable
from random import Random

import numpy as np

from games.engine.codes import Rules
from games.engine.state import Level
from games.solver.codebook import Codebook, codebook
from games.solver.estimate import good_guess
from games.solver.narrowing import History, candidates
from games.solver.position import Position


def bot_guess(rules: Rules, history: History, level: Level, seed: bytes) -> str:
    """Return the bot's next guess. `seed` must be secret, and the same for every row of a board.

    The bot thinks in colours and places shuffled by the seed. Otherwise a rival who knew its
    strategy could work out its guesses from its feedback.
    """
    rng = Random(seed)
    places = rng.sample(range(rules.pegs), rules.pegs)
    colours = "".join(rng.sample(rules.letters, rules.colours))
    inward = str.maketrans(colours, rules.letters)
    shuffled = [
        ("".join(code[place] for place in places).translate(inward), feedback)
        for code, feedback in history
    ]
    book = codebook(rules)
    dice = Random(seed + bytes([len(history)]))
    guess = book.text(_CHOOSERS[level](book, shuffled, dice))
    outward = str.maketrans(rules.letters, colours)
    return "".join(guess[places.index(place)] for place in range(rules.pegs)).translate(outward)


def _easy(book: Codebook, history: History, dice: Random) -> int:
    remembered = history[-max(2, book.rules.pegs - 2) :]
    codes = candidates(book, remembered)
    codes = codes[~np.isin(codes, [book.number(code) for code, _ in history])]
    return int(codes[dice.randrange(len(codes))])


def _medium(book: Codebook, history: History, dice: Random) -> int:
    codes = candidates(book, history)
    return int(codes[dice.randrange(len(codes))])


def _hard(book: Codebook, history: History, dice: Random) -> int:
    return good_guess(book, candidates(book, history))


def _perfect(book: Codebook, history: History, dice: Random) -> int:
    return Position.reached(book.rules, history).best.guess


_CHOOSERS: dict[Level, Callable[[Codebook, History, Random], int]] = {
    "easy": _easy,
    "medium": _medium,
    "hard": _hard,
    "perfect": _perfect,
}
