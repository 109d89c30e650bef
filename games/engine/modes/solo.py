"""One player and a drawn code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from games.engine.modes.base import Detail, GameMode, Scoring
from games.engine.refusals import BadRequest

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Round


class Solo(GameMode):
    fewest_seats = most_seats = 1
    hints = takes_calls = True

    def check(self, options: Options) -> None:
        if options.rounds != 1:
            raise BadRequest("rounds must be 1 in a solo game.")
        if options.lobby:
            raise BadRequest("A solo game has no seat to offer in the lobby.")

    def scoring(self, options: Options) -> Scoring:
        return "solve"

    def points(self, options: Options, played: Round) -> dict[int, int]:
        return {board.seat: 1 for board in played.solves}

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        return "guesses"
