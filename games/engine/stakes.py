"""What the round in play means for a game with `tiebreak`: match point, and what each board needs.

Every viewer is sent the same answers. So nothing here may read a code or a key: only the points,
how many guesses each board has, and whether it is solved.
"""

from dataclasses import replace
from typing import Literal

from games.engine.endings import is_complete, is_out_of_reach, leaders, point_range
from games.engine.points import round_points, total_points
from games.engine.state import Board, Game, Row
from games.engine.tiebreaks import measures

# A solve can win the game, win or lead the round, reach a tie-break, or keep the game going.
Goal = Literal["win", "round", "lead", "tiebreak", "survive"]
# This maps each goal, best first, to the last guess on which a solve reaches it.
Targets = dict[Goal, int]


def match_point(game: Game) -> list[int]:
    """Return the seats that can win the game on points in this round.

    Between two rounds, the answer is for the next one.
    """
    if not game.options.tiebreak or game.status != "playing" or game.options.rounds == 1:
        return []
    number, totals = len(game.rounds) + (game.rounds[-1].phase == "over"), total_points(game)

    def at_best(seat: int) -> list[int]:
        return [n + point_range(game, number, each)[each == seat] for each, n in enumerate(totals)]

    return [seat for seat in game.remaining if is_out_of_reach(game, seat, at_best(seat), number)]


def targets(game: Game, open_seats: list[int]) -> dict[int, Targets]:
    """Return what a solve would achieve for each of these seats, whose boards are open."""
    if not open_seats or game.options.ranking == "skill":
        return {}
    current = game.rounds[-1]
    if len(open_seats) == 1:
        return {b.seat: _last_board(game, b) for b in current.boards if b.seat in open_seats}
    if game.options.ranking == "fastest" or not current.solves:
        return {}
    fewest = min(len(board.rows) for board in current.solves)
    return {seat: {"lead": fewest - 1} for seat in open_seats}


def _last_board(game: Game, board: Board) -> Targets:
    """Try every way in which the round's only open board can end."""
    place = 1 + max(other.place or 0 for other in game.rounds[-1].boards)
    at_worst = _outcome(game, replace(board, status="failed"))
    found: Targets = {}
    for count in range(1, game.options.rules.rows + 1):
        rows = (Row("", 0, 0, 0),) * count
        goal = _outcome(game, replace(board, status="solved", rows=rows, place=place))
        if goal and goal != at_worst:
            found[goal] = count
    return found


def _outcome(game: Game, board: Board) -> Goal | None:
    """Return the goal that the board's player reaches if the round ends with this board.

    Return None if they would lose the game.
    """
    over = replace(game.rounds[-1].with_board(board), phase="over")
    game = game.with_round(over)
    if not is_complete(game):
        return "round" if round_points(game, over).get(board.seat) else "survive"
    # Loss and time cannot be known ahead, so rows settle a tie here only if they come first.
    best = leaders(game, ["rows"] if measures(game)[0] == "rows" else [])
    if board.seat not in best:
        return None
    return "win" if len(best) == 1 else "tiebreak"
