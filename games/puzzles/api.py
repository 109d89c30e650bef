"""API routes to fetch, answer and give up puzzles, and to take hints."""

from typing import NotRequired

from django.http import HttpRequest
from pydantic import Field
from typing_extensions import TypedDict

from games import models
from games.access import limits
from games.engine import parse_code
from games.engine.explaining import conflicts
from games.puzzles import actions
from games.puzzles.analysis import explained, next_mistake, next_rated
from games.puzzles.queries.puzzles import (
    Outcome,
    PuzzlePlayer,
    PuzzleView,
    Source,
    find_puzzle,
    has_in_hand,
    view_puzzle,
)
from games.reviews.words.explanations import ObjectionView, StepView, explain_objection
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("puzzles", tags=["puzzles"])


class NextPuzzle(StrictBody):
    source: Source = "rated"


class PuzzleAnswer(StrictBody):
    code: str


class PuzzleHint(StrictBody):
    """With `number`, a request that is sent twice gives one hint."""

    number: int | None = Field(None, ge=1)


class PuzzleConflict(TypedDict):
    """A row that the answer breaks, from 1, with the keys that it would have had."""

    row: int
    exact: int
    misplaced: int


class PuzzleResult(TypedDict):
    """`player.change` is null unless this answer was rated. `objection` explains the first
    conflict. `secret` and the whole of `steps` come once the puzzle is solved or given up.

    `solved` says whether this answer was the code. `outcome` and `missed` are the puzzle's, which
    an earlier request may have decided.
    """

    solved: bool
    outcome: Outcome | None
    missed: bool
    conflicts: list[PuzzleConflict]
    player: PuzzlePlayer
    objection: ObjectionView | None
    steps: list[StepView]
    secret: NotRequired[str]


def _caller(request: HttpRequest, asks_for: Source | None = None) -> str:
    player = actor(request).id
    in_play = asks_for is None or has_in_hand(player, asks_for, clock.now())
    limits.spend("puzzles", player, in_play=in_play)
    limits.spend("puzzles", limits.address_of(request))
    return player


def _find(request: HttpRequest, puzzle_id: str) -> models.Puzzle:
    return explained(find_puzzle(puzzle_id, reader_id(request)))


@router.post("/puzzles/next", response={200: PuzzleView, **REFUSED})
def next_puzzle(request: HttpRequest, body: NextPuzzle = NextPuzzle()) -> PuzzleView:  # noqa: B008
    """Return the next puzzle, the same until it is answered, or 404 if no mistake is waiting."""
    player = _caller(request, body.source)
    puzzle = next_rated(player) if body.source == "rated" else next_mistake(player)
    return view_puzzle(puzzle, player, clock.now())


@router.get("/puzzles/{puzzle_id}", response={200: PuzzleView, **REFUSED})
def read_puzzle(request: HttpRequest, puzzle_id: str) -> PuzzleView:
    """Return the puzzle, with as much of its walk-through as the caller has earned."""
    return view_puzzle(_find(request, puzzle_id), reader_id(request), clock.now())


@router.post("/puzzles/{puzzle_id}/answer", response={200: PuzzleResult, **REFUSED})
def answer_puzzle(request: HttpRequest, puzzle_id: str, body: PuzzleAnswer) -> PuzzleResult:
    """Check an answer. Only the first to a dealt puzzle is rated; a `bad_code` costs nothing."""
    puzzle = _find(request, puzzle_id)
    code = parse_code(body.code, puzzle.rules)
    return _result(puzzle, _caller(request), code)


@router.post("/puzzles/{puzzle_id}/give-up", response={200: PuzzleResult, **REFUSED})
def give_up_puzzle(request: HttpRequest, puzzle_id: str) -> PuzzleResult:
    """Give up and see the answer. This counts as a miss, unless there is a result already."""
    return _result(_find(request, puzzle_id), _caller(request), None)


@router.post("/puzzles/{puzzle_id}/hint", response={200: PuzzleView, **REFUSED})
def take_puzzle_hint(
    request: HttpRequest,
    puzzle_id: str,
    body: PuzzleHint = PuzzleHint(number=None),  # noqa: B008
) -> PuzzleView:
    """Add the walk-through's next step to `steps`, but never its last. A hint is a miss."""
    puzzle, player, now = _find(request, puzzle_id), _caller(request), clock.now()
    actions.take_hint(player, puzzle, body.number, now)
    return view_puzzle(puzzle, player, now)


def _result(puzzle: models.Puzzle, player: str, code: str | None) -> PuzzleResult:
    now = clock.now()
    change = actions.answer(player, puzzle, code, now)
    seen, broken = view_puzzle(puzzle, player, now), conflicts(puzzle.clues, code) if code else []
    result: PuzzleResult = {
        "solved": code == puzzle.answer,
        "outcome": seen["outcome"],
        "missed": seen["missed"],
        "conflicts": [{"row": r, "exact": e, "misplaced": m} for r, e, m in broken],
        "player": {**seen["player"], "change": change},
        "objection": explain_objection(puzzle.rules, puzzle.clues, code) if code else None,
        "steps": seen["steps"],
    }
    if "secret" in seen:
        result["secret"] = seen["secret"]
    return result
