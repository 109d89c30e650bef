"""The protocol: choosing the secrets, and playing a program against each."""

import re
import sys
from collections.abc import Iterator
from random import Random

from games.engine.codes import DIGITS, LARGEST_SOLVABLE, LETTERS, Rules, parse_code, score
from games.engine.refusals import BadCode, BadRequest
from games.terminal.arena.program import Misbehaved, Program, quoted

MOST_GUESSES = 100

_LIKE_A_CODE = re.compile(rf"[{LETTERS}\d\s,]+", re.IGNORECASE)


def shuffled_secrets(rules: Rules, sample: int | None, seed: int | None) -> list[str]:
    """Return every secret of the board in a random order, or only the first `sample` of them."""
    if sample is not None and sample < 1:
        raise BadRequest("--sample must be at least 1.")
    count = min(sample or rules.size, rules.size)
    if count > LARGEST_SOLVABLE:
        raise BadRequest(
            f"A run covers up to {LARGEST_SOLVABLE:,} secrets, and this one has {count:,}. "
            "Try --sample 1000."
        )
    return [_code_at(place, rules) for place in Random(seed).sample(range(rules.size), count)]


def _code_at(place: int, rules: Rules) -> str:
    """Return a different code for each place below the board's size."""
    letters, code = rules.letters, ""
    for _ in range(rules.pegs):
        place, index = divmod(place, len(letters))
        code += letters[index]
        if not rules.repeats:
            letters = letters.replace(code[-1], "")
    return code


def check_timeout(timeout: float) -> None:
    if not 0 < timeout <= 86_400:
        raise BadRequest("--timeout must be above 0 and at most 86,400 seconds.")


def play(program: Program, rules: Rules, secret: str) -> Iterator[str]:
    """Yield the program's guesses in one game. The last is the secret."""

    def failure(row: int, cause: object) -> Misbehaved:
        where = f"The program failed on secret {secret}, row {row}."
        return Misbehaved(f"{where} {cause}\n{program.last_lines()}")

    program.send(f"new {rules.pegs} {rules.colours} {'repeats' if rules.repeats else 'no-repeats'}")
    for row in range(1, MOST_GUESSES + 1):
        try:
            guess = _as_guess(program.read_line(), rules)
            program.check_it_waits()
        except Misbehaved as fault:
            raise failure(row, fault) from None
        keys = score(secret, guess)
        program.send(f"{keys.exact} {keys.misplaced}")
        yield guess
        if guess == secret:
            return
    raise failure(
        MOST_GUESSES,
        f"It has not cracked the code in {MOST_GUESSES} guesses. It probably ignores or misreads "
        "the keys, which come as EXACT MISPLACED, or writes one more guess after a win.",
    )


def _as_guess(line: str, rules: Rules) -> str:
    try:
        # A long run holds millions of guesses, most of them alike.
        return sys.intern(parse_code(line, rules))
    except BadCode as refusal:
        if not _LIKE_A_CODE.fullmatch(line):
            cause = (
                f"A guess is {rules.pegs} of the letters {rules.letters}, or their digits. Print "
                "prompts and notes to standard error, after a win too."
            )
        elif "0" in line and rules.colours < len(DIGITS):
            cause = f"Colours are counted from 1 to {rules.colours}, not from 0."
        else:
            cause = refusal.message
        raise Misbehaved(f"It wrote {quoted(line.encode())}, which is no guess. {cause}") from None
