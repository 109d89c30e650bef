"""In a swap, each player sets a code for the other, and both break at once."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from games.engine.modes.base import Detail, GameMode
from games.engine.refusals import BadRequest

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Game, Round


class Swap(GameMode):
    default_rounds = 3
    makers = own_codes = may_be_slow = may_be_judged = takes_calls = True
    rating = "duel"

    def check(self, options: Options) -> None:
        if options.ranking == "fastest":
            raise BadRequest("ranking cannot be fastest in a swap, where the codes differ.")

    def boards(self, game: Game, rng: Random) -> dict[int, int | None]:
        return {0: 1, 1: 0}

    def sets_first_code(self, options: Options, seat: int) -> bool:
        return True

    def points(self, options: Options, played: Round) -> dict[int, int]:
        merits = {board.seat: board.merit(options.ranking) for board in played.solves}
        best = [seat for seat, merit in merits.items() if merit == min(merits.values())]
        return {best[0]: 1} if len(best) == 1 else {}

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        return "guesses"

    def reveals_own_code(self, played: Round, seat: int) -> bool:
        own = played.board_of(seat)
        return own is not None and own.status != "open"

    def shows_drafts(self) -> bool:
        return True
