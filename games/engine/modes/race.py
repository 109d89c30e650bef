"""Everybody breaks one drawn code at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from games.engine.modes.base import Detail, GameMode

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Round


class Race(GameMode):
    most_seats = 30
    starts_early = may_be_judged = True
    countdown, pause = 3, 20
    rating = "race"

    def needs_ready(self, options: Options) -> bool:
        return True

    def has_last_call(self, options: Options) -> bool:
        return options.clock is None or options.ranking == "fastest"

    def points(self, options: Options, played: Round) -> dict[int, int]:
        best = min(played.solves, key=lambda b: (b.merit(options.ranking), b.place), default=None)
        return {best.seat: 1} if best else {}

    def is_fair_test(self, options: Options) -> bool:
        return options.boards != "public"

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        if seat is not None and self.reveals_own_code(played, seat):
            return "guesses"
        if options.boards == "hidden":
            return "count"
        return "guesses" if options.boards == "public" and seat is None else "feedback"

    def reveals_own_code(self, played: Round, seat: int) -> bool:
        own = played.board_of(seat)
        return own is not None and own.status == "solved"
