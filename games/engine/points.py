"""Who earned what: the points of a round, and the winners of a game."""

from games.engine.options import Options
from games.engine.state import Game, Round


def round_points(options: Options, played: Round) -> dict[int, int]:
    """Points by seat. A round gives none until it is over."""
    if played.phase != "over":
        return {}
    if played.maker is not None:
        return _duel_points(options, played, played.maker)
    solved = [board for board in played.boards if board.status == "solved"]
    if not solved:
        return {}
    by_count = options.ranking == "fewest"
    best = min(solved, key=lambda board: (len(board.rows) if by_count else 0, board.place))
    return {best.seat: 1}


def _duel_points(options: Options, played: Round, maker: int) -> dict[int, int]:
    (board,) = played.boards
    broken = board.status == "solved"
    if board.status == "cancelled":
        return {}
    if options.rounds == 1:
        return {board.seat if broken else maker: 1}
    return {maker: len(board.rows) if broken else options.rules.rows + 1}


def total_points(game: Game) -> list[int]:
    totals = [0] * len(game.seats)
    for played in game.rounds:
        for seat, points in round_points(game.options, played).items():
            totals[seat] += points
    return totals


def winners_on_points(game: Game) -> tuple[int, ...]:
    totals = total_points(game)
    most = max(totals[seat] for seat in game.remaining)
    return tuple(seat for seat in game.remaining if totals[seat] == most > 0)


def series_wins(game: Game, seat: int) -> int:
    """Games won in this run of rematches, this one included."""
    return game.invited.get(game.seats[seat].person.id, 0) + (seat in (game.winners or ()))
