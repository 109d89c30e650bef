"""Guesses the first code that fits. Try: mastermind solve --program "python examples/solver.py"."""

import sys
from itertools import product


def keys(code: str, guess: str) -> str:
    exact = sum(a == b for a, b in zip(code, guess, strict=True))
    return f"{exact} {sum(min(code.count(c), guess.count(c)) for c in set(guess)) - exact}"


for _, pegs, colours, repeats in map(str.split, sys.stdin):
    codes = ["".join(code) for code in product("ROYGBPWKCM"[: int(colours)], repeat=int(pegs))]
    codes = [code for code in codes if repeats == "repeats" or len(set(code)) == len(code)]
    while codes:
        print(codes[0], flush=True)
        answer = input()
        codes = [code for code in codes[1:] if keys(code, codes[0]) == answer]
