"""Why a code must be so, or cannot be, in the steps that a person would take.

Steps hold no words: the reviews feature puts them into sentences. Rows and places count
from 1.
"""

from games.engine.explaining.notes import Clue, Fact, Notes, clues_of
from games.engine.explaining.objections import Conflict, Objection, conflicts, objection
from games.engine.explaining.steps import Step
from games.engine.explaining.walk import walk_through

__all__ = [
    "Clue",
    "Conflict",
    "Fact",
    "Notes",
    "Objection",
    "Step",
    "clues_of",
    "conflicts",
    "objection",
    "walk_through",
]
