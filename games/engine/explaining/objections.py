"""Explaining why a code cannot be the answer: which rows it contradicts, and with which pegs."""

from typing import NamedTuple

from games.engine.codes import Rules, score
from games.engine.explaining import deductions
from games.engine.explaining.notes import Clue, Notes
from games.engine.explaining.steps import Step

# These deductions can be made from one row at a glance, with no notes.
_PLAIN = (deductions.no_keys, deductions.all_keys, deductions.no_exact, deductions.one_colour)


class Conflict(NamedTuple):
    """A row that a code contradicts, with the keys that the code would have given it."""

    row: int
    exact: int
    misplaced: int


class Match(NamedTuple):
    """A key that the row's peg in `place` would earn from the code's peg in `code_place`."""

    place: int
    code_place: int

    @property
    def exact(self) -> bool:
        return self.place == self.code_place


class Objection(NamedTuple):
    """Why a code fails a row. `reason` is a simple deduction that it contradicts, if any."""

    conflict: Conflict
    matches: list[Match]
    reason: Step | None


def conflicts(clues: list[Clue], code: str) -> list[Conflict]:
    scored = ((clue, score(code, clue.code)) for clue in clues)
    return [Conflict(c.row, *keys) for c, keys in scored if keys != (c.exact, c.misplaced)]


def objection(rules: Rules, clues: list[Clue], code: str) -> Objection | None:
    """Explain the first row that the code contradicts, or return None if it fits them all."""
    if not (broken := conflicts(clues, code)):
        return None
    clue = clues[broken[0].row - 1]
    return Objection(broken[0], _matches(clue.code, code), _reason(rules, clue, code))


def _matches(row: str, code: str) -> list[Match]:
    places = range(1, len(row) + 1)
    matches = [Match(n, n) for n in places if row[n - 1] == code[n - 1]]
    free = [n for n in places if row[n - 1] != code[n - 1]]
    for place in list(free):
        if partner := next((n for n in free if code[n - 1] == row[place - 1]), None):
            free.remove(partner)
            matches.append(Match(place, partner))
    return matches


def _reason(rules: Rules, clue: Clue, code: str) -> Step | None:
    blank = Notes.blank(rules)
    steps = (step for deduction in _PLAIN for step in deduction(blank, clue))
    return next((s for s in steps if not all(fact.holds_for(code) for fact in s.facts)), None)
