"""In a duel, one player sets a code and watches the other break it. Then they change roles."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from games.engine.modes.base import Detail, GameMode, Scoring
from games.engine.refusals import BadRequest

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Game, Round


class Duel(GameMode):
    default_rounds = 2
    makers = insight = may_be_slow = takes_calls = True
    rating = "duel"

    def check(self, options: Options) -> None:
        if options.rounds > 1 and options.rounds % 2:
            raise BadRequest("rounds must be 1 or even in a duel, so that both set as many codes.")
        if options.rated and options.rounds % 2:
            raise BadRequest("A rated duel has an even number of rounds.")

    def boards(self, game: Game, rng: Random) -> dict[int, int | None]:
        if game.rounds:
            maker = game.rounds[-1].boards[0].seat
        elif game.options.role == "random":
            maker = rng.randrange(2)
        else:
            maker = 0 if game.options.role == "maker" else 1
        return {1 - maker: maker}

    def sets_first_code(self, options: Options, seat: int) -> bool:
        return options.role == ("maker" if seat == 0 else "breaker")

    def scoring(self, options: Options) -> Scoring:
        return "solve" if options.rounds == 1 else "guesses"

    def points(self, options: Options, played: Round) -> dict[int, int]:
        (board,) = played.boards
        maker, broken = 1 - board.seat, board.status == "solved"
        if board.status == "cancelled":
            return {}
        if options.rounds == 1:
            return {board.seat if broken else maker: 1}
        return {maker: len(board.rows) if broken else options.rules.rows + 1}

    def rematch_options(self, game: Game, offerer: int) -> Options:
        # `role` is the role of seat 0, which goes to the player who offers the rematch.
        return replace(game.options, role="breaker" if game.rounds[0].maker == offerer else "maker")

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        return "guesses"

    def shows_drafts(self) -> bool:
        return True
