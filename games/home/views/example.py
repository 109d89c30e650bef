"""The game that teaches the rules. The engine scores it, so the page cannot disagree with play."""

from functools import cache
from itertools import product

from django.utils.translation import gettext_lazy as _

from games.engine.codes import Rules, score

SECRET = "GPOB"
LESSONS = {
    "RROO": _("One orange is in the right place. The code has no second orange, so that is all."),
    "YYGG": _("Green is in the code, but in neither of these places. Two greens earn one ring."),
    "BGRP": _("Blue, green and purple all belong elsewhere. Red earns nothing."),
    "GOPB": _("Green and blue are exact. Orange and purple need to swap."),
    "GPOB": _("Four exact: the code is cracked in five guesses."),
}


@cache
def worked_example() -> dict[str, object]:
    rules = Rules()
    possible = ["".join(pegs) for pegs in product(rules.letters, repeat=rules.pegs)]
    rows = []
    for guess, lesson in LESSONS.items():
        feedback = score(SECRET, guess)
        possible = [code for code in possible if score(code, guess) == feedback]
        rows.append({"code": guess, "lesson": lesson, "left": len(possible), **feedback._asdict()})
    return {"secret": SECRET, "rows": rows}


def sample_game() -> list[dict[str, object]]:
    """Return the short game on the home page, which shows each kind of key and ends solved."""
    guesses = ("RROO", "BGOP", "GOPB")
    return [{"code": guess, **score(guesses[-1], guess)._asdict()} for guess in guesses]
