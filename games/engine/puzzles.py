"""Rating puzzles, choosing the next one's difficulty, and the three introductory lessons."""

from collections.abc import Sequence
from itertools import takewhile
from math import log2
from random import Random
from typing import Literal, NamedTuple, get_args

from games.engine.codes import Feedback, Rules, score
from games.engine.explaining import Step, walk_through
from games.engine.ratings import Glicko, Result, after_playing

History = tuple[tuple[str, Feedback], ...]
# The skills are listed from the easiest to the hardest.
Skill = Literal["crossing_off", "counting", "misplaced", "comparing", "trying"]

NEWCOMER = Glicko(rating=900.0)
EASIEST, HARDEST = 400, 2200
# A new puzzle's estimated rating starts with this deviation.
ESTIMATED = 100.0
# Players improve, so their deviation stays at least this high and their rating can still move.
LEAST_DEVIATION = 80.0
# A player solves about three in four of the puzzles rated this many points below them.
MARGIN = 215
# This many of a player's latest results affect the difficulty of their next puzzle.
RUN = 10

_PLAIN = {"no_keys", "all_keys", "no_exact", "exact_needed", "only_place", "all_placed"}
TRYING = {"case", "few_codes", "search"}


class Puzzle(NamedTuple):
    rules: Rules
    history: History
    answer: str
    steps: list[Step]

    @property
    def estimate(self) -> float:
        """Return its initial rating. The weights are a guess, and were not fitted to players."""
        pegs = self.rules.pegs
        mixed = sum(sum(keys) > 0 and keys != (0, pegs) for _, keys in self.history)
        effort = sum(_effort(step) for step in self.steps)
        return round(130 + 62 * log2(self.rules.size) + 35 * mixed + effort)

    @property
    def skill(self) -> Skill:
        """Return the skill that its hardest step needs."""
        return max((_skill(step) for step in self.steps), key=get_args(Skill).index)


def _skill(step: Step) -> Skill:
    if step.kind in TRYING:
        return "trying"
    if len(step.rows) == 2:
        return "comparing"
    if step.kind in ("not_misplaced", "must_be_exact"):
        return "misplaced"
    return "crossing_off" if step.kind in _PLAIN else "counting"


def _effort(step: Step) -> int:
    if step.kind in TRYING:
        return 110 + 30 * len(step.inner)
    return 15 if step.kind in _PLAIN else 55 if len(step.rows) == 2 else 40


def aim(player: Glicko, latest: Sequence[bool]) -> float:
    """Return the target rating of a player's next puzzle. `latest` has results, newest first.

    A run of solves or misses suggests that the player's rating lags, so it moves the target.
    """
    run = len(list(takewhile(lambda solved: solved == latest[0], latest[:RUN])))
    lead = 70 * max(0, run - 3) if latest and latest[0] else -70 * max(0, run - 1)
    return min(max(player.rating - MARGIN + lead, EASIEST), HARDEST)


def rate(player: Glicko, puzzle: Glicko, solved: bool) -> tuple[Glicko, Glicko]:
    """Return the player's and the puzzle's new ratings after a first answer."""
    after = after_playing(player, [Result(puzzle, solved)])
    after = after._replace(deviation=max(after.deviation, LEAST_DEVIATION))
    return after, after_playing(puzzle, [Result(player, not solved)])


# Each lesson is (rules, answer, rows). They teach no keys, an exact key and a misplaced key.
_LESSONS = (
    (Rules(2, 3), "YY", ("RO",)),
    (Rules(2, 3), "RY", ("OO", "RO", "OY")),
    (Rules(2, 3), "YR", ("OO", "RO")),
)
LESSONS = len(_LESSONS)


def lesson(number: int, rng: Random) -> Puzzle:
    """Return lesson `number`, counted from 1, with shuffled colours and perhaps mirrored."""
    rules, answer, rows = _LESSONS[number - 1]
    way = rng.choice((1, -1))
    answer, *codes = (code[::way] for code in (answer, *rows))
    history = tuple((code, score(answer, code)) for code in codes)
    return recoloured(Puzzle(rules, history, answer, walk_through(rules, history, answer)), rng)


def recoloured(puzzle: Puzzle, rng: Random) -> Puzzle:
    """Return the puzzle with its colours shuffled, so that it looks new but is just as hard."""
    rules, history, answer, steps = puzzle
    colours = str.maketrans(rules.letters, "".join(rng.sample(rules.letters, rules.colours)))
    return Puzzle(
        rules,
        tuple((code.translate(colours), keys) for code, keys in history),
        answer.translate(colours),
        [step.recoloured(colours) for step in steps],
    )
