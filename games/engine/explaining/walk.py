"""Building a walk-through: deduce, try cases when stuck, then drop the unneeded steps."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, permutations
from math import log
from typing import NamedTuple

from games.engine.codes import Rules
from games.engine.explaining.deductions import DEDUCTIONS, Deduction, dead_end, may_apply
from games.engine.explaining.notes import Clue, Fact, History, Notes, clues_of
from games.engine.explaining.objections import conflicts
from games.engine.explaining.steps import Step, pegs_of

MOST_CASES = 4
# A case (an assumption) gets 7 steps to reach a contradiction, and is used if at most 3 are needed.
FOLLOWED, LONGEST_CASE = 7, 3
# Up to 3 remaining codes are always tried one by one, and up to 5 if no case works.
FEW_CODES, MOST_CODES = 3, 5
_LARGEST_LISTED = 1000

# A move is a deduction bound to its rows, so that it can be repeated on other notes.
Move = Callable[[Notes], Iterator[Step]]


class Case(NamedTuple):
    supposed: Fact
    moves: list[Move]


def walk_through(
    rules: Rules, history: History, answer: str, most_cases: int = MOST_CASES
) -> list[Step]:
    """Return the steps from a blank grid to `answer`, which must be the only code that fits.

    If `most_cases` tries are not enough, the last step is a `search`, which gives no reason.
    """
    clues = clues_of(history)
    every, blank = _moves(clues), Notes.blank(rules)
    moves, notes = _deduce(blank, every)
    for _ in range(most_cases):
        if notes.solved or not (tried := _best_try(notes, clues, every, answer)):
            break
        further, notes = _deduce(_replay(notes, [tried])[1], every)
        moves += [tried, *further]
    if notes.solved:
        return _replay(blank, _needed(blank, moves, lambda notes: notes.solved))[0]
    search = Step("search", tuple(clue.row for clue in clues), facts=_spell_out(answer))
    return [*_replay(blank, moves)[0], search]


def _moves(clues: list[Clue]) -> list[Move]:
    return [
        partial(_make, deduction, rows)
        for deduction, reads in DEDUCTIONS
        for rows in permutations(clues, reads)
        if may_apply(deduction, rows)
    ]


def _make(deduction: Deduction, rows: tuple[Clue, ...], notes: Notes) -> Iterator[Step]:
    return deduction(notes, *rows)


def _step(move: Move, notes: Notes) -> Step | None:
    """Return the move's first step that says something new, with only its new facts."""
    for step in move(notes):
        if facts := tuple(fact for fact in step.facts if not notes.knows(fact)):
            return step._replace(facts=facts)
    return None


def _next(notes: Notes, every: list[Move]) -> tuple[Move, Step] | None:
    return next(((move, step) for move in every if (step := _step(move, notes))), None)


def _deduce(notes: Notes, every: list[Move]) -> tuple[list[Move], Notes]:
    made = []
    while not notes.solved and (found := _next(notes, every)):
        made.append(found[0])
        notes = notes.learn(found[1].facts)
    return made, notes


def _replay(
    notes: Notes, moves: Sequence[Move], done: Callable[[Notes], object] = lambda n: n.solved
) -> tuple[list[Step], Notes]:
    steps = []
    for move in moves:
        if done(notes):
            break
        if step := _step(move, notes):
            steps.append(step)
            notes = notes.learn(step.facts)
    return steps, notes


def _needed(notes: Notes, moves: list[Move], done: Callable[[Notes], object]) -> list[Move]:
    for index in reversed(range(len(moves))):
        fewer = moves[:index] + moves[index + 1 :]
        if done(_replay(notes, fewer, done)[1]):
            moves = fewer
    # A limit on a colour is hard to remember, so limits that no later step needs are dropped.
    for index in reversed(range(len(moves))):
        terser = list(moves)
        terser[index] = partial(_without_limits, moves[index])
        if done(_replay(notes, terser, done)[1]):
            moves = terser
    return moves


def _without_limits(move: Move, notes: Notes) -> Iterator[Step]:
    for step in move(notes):
        kept = tuple(fact for fact in step.facts if fact.kind != "most" or not fact.number)
        yield step if step.kind in ("all_keys", "all_known") else step._replace(facts=kept)


def _best_try(notes: Notes, clues: list[Clue], every: list[Move], answer: str) -> Move | None:
    """Return a move that disproves the most useful assumption, or tests the few codes left."""
    left = _few_codes(notes, MOST_CODES)
    each_code = partial(_try_codes, clues, len(left))
    if 0 < len(left) <= FEW_CODES:
        return each_code

    def worth(case: Case) -> float:
        after = _deduce(notes.learn([case.supposed.opposite]), every)[1]
        return (log(notes.size / after.size) + 0.1 + 2 * after.solved) / (2 + len(case.moves))

    followed = (_follow(notes, fact, clues, every) for fact in _false_cases(notes, answer))
    if cases := [case for case in followed if case]:
        return partial(_try_case, max(cases, key=worth), clues)
    return each_code if left else None


def _false_cases(notes: Notes, answer: str) -> Iterator[Fact]:
    """Yield the assumptions that are false of the answer, since only those can be disproved."""
    facts = [Fact("least", colour, 1) for colour in notes.least]
    facts += [Fact("most", colour, 0) for colour in notes.least]
    facts += [Fact("at", c, place) for place, left in enumerate(notes.grid, 1) for c in left]
    return (fact for fact in facts if not (fact.holds_for(answer) or notes.knows(fact.opposite)))


def _follow(notes: Notes, supposed: Fact, clues: list[Clue], every: list[Move]) -> Case | None:
    start = notes = notes.learn([supposed])
    moves: list[Move] = []
    while not dead_end(notes, clues):
        if len(moves) == FOLLOWED or not (found := _next(notes, every)):
            return None
        moves.append(found[0])
        notes = notes.learn(found[1].facts)
    moves = _needed(start, moves, partial(dead_end, clues=clues))
    return Case(supposed, moves) if len(moves) <= LONGEST_CASE else None


def _try_case(case: Case, clues: list[Clue], notes: Notes) -> Iterator[Step]:
    fails = partial(dead_end, clues=clues)
    steps, reached = _replay(notes.learn([case.supposed]), case.moves, fails)
    if end := fails(reached):
        yield _trying(Step("case", facts=(case.supposed.opposite,)), [*steps, end])


def _few_codes(notes: Notes, most: int) -> list[str]:
    codes = list(islice(notes.codes(), most + 1)) if notes.size <= _LARGEST_LISTED else []
    return codes if len(codes) <= most else []


def _try_codes(clues: list[Clue], most: int, notes: Notes) -> Iterator[Step]:
    codes, failures, fits = _few_codes(notes, most), [], ""
    for code in codes:
        if broken := conflicts(clues, code):
            clue = clues[broken[0].row - 1]
            failures.append(Step("wrong_keys", (clue.row,), pegs_of(clue, clue.code), (), code))
        else:
            fits = code
    if fits:
        yield _trying(Step("few_codes", facts=_spell_out(fits), number=len(codes)), failures)


def _trying(step: Step, inner: list[Step]) -> Step:
    rows = dict.fromkeys(row for each in inner for row in each.rows)
    return step._replace(rows=tuple(rows), inner=tuple(inner))


def _spell_out(code: str) -> tuple[Fact, ...]:
    return tuple(Fact("at", colour, place) for place, colour in enumerate(code, 1))
