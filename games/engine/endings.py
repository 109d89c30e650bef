"""When a game with rivals is over, who has won it, and what decided that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from games.engine.points import standings, total_points, winners_on_points
from games.engine.state import Game
from games.engine.tiebreaks import Measure, boards_of, figure, has_solved, measures, part

DecidedBy = Literal["points", "rows", "loss", "time"]


def point_range(game: Game, number: int, seat: int) -> tuple[int, int]:
    """Return the fewest and the most points that round `number` can give to a seat."""
    if game.mode.scoring(game.options) != "guesses":
        return 0, 1
    # The players take turns to make the code, and only its maker scores.
    makes = (game.rounds[0].maker == seat) == (number % 2 == 1)
    return (1, game.options.rules.rows + 1) if makes else (0, 0)


def is_out_of_reach(game: Game, seat: int, totals: Sequence[int], after: int) -> bool:
    """Return whether a seat leads by more than any rival can gain after round `after`."""
    to_come = range(after + 1, game.options.rounds + 1)
    least = totals[seat] + sum(point_range(game, number, seat)[0] for number in to_come)
    return all(
        totals[rival] < totals[seat]
        and totals[rival] + sum(point_range(game, number, rival)[1] for number in to_come) < least
        for rival in game.remaining
        if rival != seat
    )


def is_complete(game: Game) -> bool:
    """Return whether no round is to follow the latest one, which must be over."""
    if len(game.rounds) == game.options.rounds:
        return True
    if not game.options.tiebreak:
        return False
    totals = total_points(game)
    leader = max(game.remaining, key=totals.__getitem__)
    return is_out_of_reach(game, leader, totals, len(game.rounds))


def leaders(game: Game, by: Sequence[Measure] = ()) -> list[int]:
    """Return the remaining seats with the most points, after applying the tie-breaks in `by`."""
    totals = total_points(game)
    most = max(totals[seat] for seat in game.remaining)
    level = [seat for seat in game.remaining if totals[seat] == most]
    return part(game, level, by)[0] if has_solved(game, level) else level


def winners_of(game: Game) -> tuple[int, ...]:
    """Return the winners of a complete game. A draw has several, or none if nobody scored."""
    if not game.options.tiebreak:
        return winners_on_points(game)
    best = leaders(game, measures(game))
    return tuple(best) if len(best) == 1 or total_points(game)[best[0]] else ()


def level_until_judged(game: Game) -> list[int]:
    """Return the seats whose tie must be broken by loss. The last round's boards must be closed."""
    if not game.options.tiebreak or len(game.rounds) < game.options.rounds:
        return []
    order = measures(game)
    if "loss" not in order:
        return []
    over = game.with_round(replace(game.rounds[-1], phase="over"))
    level = leaders(over, order[: order.index("loss")])
    return level if len(level) > 1 and has_solved(game, level) else []


def decided_by(game: Game) -> DecidedBy | None:
    """Return what put the winner ahead of the runner-up, in a game that was played to its end."""
    if game.end_reason != "completed" or game.mode.solo or len(game.winners or ()) != 1:
        return None
    if len(leaders(game)) == 1:
        return "points"
    order = measures(game) if game.options.tiebreak else []
    return next((by for n, by in enumerate(order, 1) if len(leaders(game, order[:n])) == 1), None)


def margin(game: Game, by: DecidedBy) -> list[float]:
    """Return the winner's and the runner-up's figures in the measure that decided the game."""
    pair = standings(game)[:2]
    if by == "points":
        return [total_points(game)[seat] for seat in pair]
    return [figure(game, by, seat) or 0 for seat in pair]


def deciding_guess(game: Game, by: DecidedBy) -> tuple[int, int, int] | None:
    """Return the round, seat and row of the guess that did most to decide the game, if any did."""
    winner, loser = standings(game)[:2]
    scoring = game.mode.scoring(game.options)
    if by == "loss":
        number, _, worst = max(boards_of(game, loser), key=lambda each: each[2].loss or 0)
        return (number, loser, worst.costliest_row) if worst.costliest_row else None
    if by == "points" and scoring == "guesses" and (last := game.rounds[-1].board_of(loser)):
        # The loser broke last, and could have drawn level by solving with this guess.
        totals, given = total_points(game), game.mode.points(game.options, game.rounds[-1])
        row = totals[loser] - (totals[winner] - given[winner])
        if 1 <= row <= len(last.rows):
            return len(game.rounds), loser, row
    for number, played, board in reversed(list(boards_of(game, winner))):
        scored = game.mode.points(game.options, played).get(winner)
        if board.place and (scored or by != "points" or scoring == "guesses"):
            return number, winner, len(board.rows)
    return None
