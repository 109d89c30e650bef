"""Puzzles by brute force, with no help from the explainer or the solver."""

from itertools import permutations, product

from games.engine import Rules, score


def all_codes(rules):
    if rules.repeats:
        return ["".join(code) for code in product(rules.letters, repeat=rules.pegs)]
    return ["".join(code) for code in permutations(rules.letters, rules.pegs)]


def answer_to(puzzle):
    """Of a puzzle as the API gives it."""
    codes = all_codes(Rules(**puzzle["options"]))
    for row in puzzle["rows"]:
        codes = [c for c in codes if score(c, row["code"]) == (row["exact"], row["misplaced"])]
    (answer,) = codes
    return answer


def wrong_answer(puzzle):
    """No row is the code."""
    return puzzle["rows"][0]["code"]
