"""Choosing the boards that stand for a whole game."""

from games.engine import State
from games.engine.shapes import BoardView

MOST_BOARDS = 2


def telling_boards(state: State) -> list[tuple[int, BoardView]]:
    """Return the latest played board of the two leading players, each with its round's number.

    A viewer who played is always one of the two.
    """
    latest = {
        board["seat"]: (number, board)
        for number, played in enumerate(state["rounds"], 1)
        for board in played["boards"]
        if board["rows"]
    }
    order = [seat for seat in state["standings"] if seat in latest]
    chosen = sorted(order, key=lambda seat: seat != state["you"])[:MOST_BOARDS]
    return [latest[seat] for seat in order if seat in chosen]
