"""Prove the value of every opening on the smaller boards, and store them.

python -m games.solver.tabulate
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from games.engine.codes import Rules
from games.solver.codebook import codebook
from games.solver.openings import STORE, board_name, patterns
from games.solver.search import OutOfReach, Search
from games.solver.symmetry import Symmetry

# Reviews of a stored board search without a limit, so a board is stored only if that is quick.
_BUDGET = 1_000_000_000
_MOST_CODES = 1296


def small_boards() -> Iterator[Rules]:
    for pegs, colours, repeats in product(range(2, 9), range(2, 11), (True, False)):
        if repeats or colours >= pegs:
            rules = Rules(pegs, colours, repeats=repeats)
            if rules.size <= _MOST_CODES:
                yield rules


def opening_totals(rules: Rules) -> dict[str, int]:
    book = codebook(rules)
    search, symmetry = Search(book, book.everything, _BUDGET), Symmetry(book)
    return {
        opening: search.total_with(book.everything, book.number(opening), symmetry)
        for opening in patterns(rules)
    }


def main() -> None:
    lines = []
    for rules in small_boards():
        with suppress(OutOfReach):
            lines.append(f'  "{board_name(rules)}": {json.dumps(opening_totals(rules))}')
    STORE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"Stored the openings of {len(lines)} boards in {STORE.name}.")


if __name__ == "__main__":
    main()
