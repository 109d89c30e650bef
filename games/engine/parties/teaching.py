"""What a host can teach from: who needs help in a round, and which board to discuss after it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.codes import Rules, score
from games.engine.parties.state import Party, Result
from games.engine.state import Row

# A player is idle after this many seconds without a guess, or after half of a short round.
IDLE_AFTER = 45
# A slip is a guess that earlier keys ruled out. Two in the last three mean a player needs help.
SLIPS, AMONG_LAST = 2, 3


class Idle(NamedTuple):
    name: str
    guesses: int
    seconds: int


class Slipping(NamedTuple):
    name: str
    guesses: int
    ruled_out: int


class Stuck(NamedTuple):
    """The players who need help, the neediest first. A player can be in both lists."""

    idle: list[Idle]
    slipping: list[Slipping]


def ruled_out(rows: Sequence[Row]) -> list[bool]:
    """Return, for each guess, whether earlier keys had shown that it was not the code."""
    return [
        any(score(row.code, old.code) != (old.exact, old.misplaced) for old in rows[:index])
        for index, row in enumerate(rows)
    ]


def who_is_stuck(party: Party, now: float) -> Stuck:
    """Return who needs help, which is for the host alone. It depends on no secret."""
    if party.phase == "over":
        return _who_was_stuck(party)
    stuck = Stuck([], [])
    for entrant in party.present if party.phase == "breaking" else ():
        game = party.game_of(entrant)
        # A host who plays must not be coached on their own board.
        if game is None or game.ended or entrant.player == party.host:
            continue
        (played,) = game.rounds
        rows = played.boards[0].rows
        quiet = now - (rows[-1].at if rows else played.started_at or now)
        if quiet >= min(IDLE_AFTER, party.options.clock / 2):
            stuck.idle.append(Idle(entrant.name, len(rows), int(quiet)))
        slips = ruled_out(rows)
        if sum(slips[-AMONG_LAST:]) >= SLIPS:
            stuck.slipping.append(Slipping(entrant.name, len(rows), sum(slips)))
    stuck.idle.sort(key=lambda who: -who.seconds)
    stuck.slipping.sort(key=lambda who: -who.ruled_out)
    return stuck


def _who_was_stuck(party: Party) -> Stuck:
    """Return who made no guess, or several ruled-out ones, in the round that is over."""
    boards = [
        (entrant.name, result)
        for entrant in party.present
        for result in entrant.results
        if result.round == party.round and entrant.player != party.host
    ]
    boards.sort(key=lambda board: -board[1].ruled_out)
    return Stuck(
        [Idle(name, 0, 0) for name, result in boards if not result.rows],
        [Slipping(name, r.rows, r.ruled_out) for name, r in boards if r.ruled_out >= SLIPS],
    )


def in_teaching_order(rules: Rules, results: Sequence[Result]) -> list[Result]:
    """Sort a round's boards, the most instructive first.

    The best lesson is a board that was cracked in a usual number of guesses, with a slip or two
    for the class to find. A very short board shows luck, and one that is mostly slips shows no
    reasoning.
    """
    # A good guess divides the possible codes by about this much, which gives 4 guesses on Classic.
    fewest = max(2, round(math.log(rules.size, rules.pegs + 2)))

    def drawbacks(result: Result) -> tuple[int, ...]:
        return (
            result.rows == 0,
            result.rows < fewest,
            result.ruled_out > result.rows / 2,
            result.status != "solved",
            result.ruled_out not in (1, 2),
            abs(result.rows - (fewest + 1)),
        )

    return sorted(results, key=drawbacks)
