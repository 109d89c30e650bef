"""Who earned what: the points of a round, the standings, and the winners of a game."""

from itertools import groupby

from games.engine.state import Board, Game, Round
from games.engine.tiebreaks import measures, part, seconds_breaking


def round_points(game: Game, played: Round) -> dict[int, int]:
    """Return a round's points by seat. It gives none until it is over."""
    return game.mode.points(game.options, played) if played.phase == "over" else {}


def total_points(game: Game) -> list[int]:
    totals = [0] * len(game.seats)
    for played in game.rounds:
        for seat, points in round_points(game, played).items():
            totals[seat] += points
    return totals


def standings(game: Game) -> list[int]:
    """Return the seats, best first. With the `tiebreak` option, tie-breaks settle equal points."""
    order = _by_ranking(game)
    if not game.options.tiebreak:
        return order
    totals, by = total_points(game), measures(game)
    level = groupby(order, lambda seat: (game.seats[seat].resignation is None, totals[seat]))
    return [seat for _, same in level for group in part(game, list(same), by) for seat in group]


def _by_ranking(game: Game) -> list[int]:
    """Rank seats by points, the ranking option, then time. An unsolved board counts rows + 1."""
    totals, unsolved = total_points(game), game.options.rules.rows + 1
    # These lists hold each seat's totals over the rounds that it solved.
    solves, rows, places = [0] * len(totals), [0] * len(totals), [0] * len(totals)
    seconds, losses = [0.0] * len(totals), [0.0] * len(totals)
    for played in game.rounds:
        for board in played.solves:
            solves[board.seat] += 1
            rows[board.seat] += len(board.rows)
            seconds[board.seat] += seconds_breaking(played, board)
            losses[board.seat] += board.loss or 0
            places[board.seat] += board.place or 0

    def merit(seat: int) -> tuple[float, ...]:
        missed = len(game.rounds) - solves[seat]
        by_rows = rows[seat] + missed * unsolved
        by_loss = round(losses[seat], 6) + missed * unsolved
        orders = {"fewest": (by_rows,), "fastest": (), "skill": (by_loss, by_rows)}
        measure = orders[game.options.ranking]
        resigned = game.seats[seat].resignation is not None
        return resigned, -totals[seat], *measure, missed, round(seconds[seat], 3), places[seat]

    return sorted(range(len(totals)), key=merit)


def round_standings(game: Game, played: Round, by_keys: bool) -> list[int]:
    """Return a round's seats, best first. `by_keys` orders unsolved boards by their best keys."""

    def merit(board: Board) -> tuple[float, ...]:
        if board.place:
            return 0, *board.merit(game.options.ranking), board.place
        closest = max((2 * row.exact + row.misplaced for row in board.rows), default=0)
        group = 1 if board.status == "open" else 3 if board.status in ("resigned", "solved") else 2
        return group, -closest * by_keys

    if len(played.boards) == 1:
        return [played.boards[0].seat]
    return [board.seat for board in sorted(played.boards, key=merit)]


def winners_on_points(game: Game) -> tuple[int, ...]:
    totals = total_points(game)
    most = max(totals[seat] for seat in game.remaining)
    if most:
        return tuple(seat for seat in game.remaining if totals[seat] == most)
    # Everyone who scored has left, so the best remaining player wins if they broke a code.
    leader = standings(game)[0]
    solved = any(board.seat == leader for played in game.rounds for board in played.solves)
    return (leader,) if solved and any(totals) else ()


def sole_winner(game: Game) -> int | None:
    """Return the only winner's seat, or None. A shared win is a draw, and a void game has none."""
    winners = game.winners or ()
    return winners[0] if len(winners) == 1 and not game.voided else None


def series_wins(game: Game, seat: int) -> int:
    """Return the seat's wins in this series of rematches, including this game."""
    return game.invited.get(game.seats[seat].person.id, 0) + (seat == sole_winner(game))
