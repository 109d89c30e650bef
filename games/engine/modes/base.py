"""What a mode can decide. By default it allows nothing extra, and shows nothing."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Game, Round

# How much of somebody else's board is seen: its length, its keys too, or all of it.
Detail = Literal["count", "feedback", "guesses"]
# What earns a point: breaking the code, each guess at one's own, or winning a round.
Scoring = Literal["solve", "guesses", "rounds"]


class GameMode:
    fewest_seats = most_seats = 2
    default_rounds = 1
    # Whether players set the codes. Otherwise one is drawn for everybody.
    makers = False
    # Whether several boards of a round each have a code of their own.
    own_codes = False
    # Whether the host may start before every seat is taken.
    starts_early = False
    # Seconds before a drawn code may be guessed at, and between rounds.
    countdown = pause = 0
    hints = insight = False
    # Whether it can be played days apart, and whether the best reasoning can win a round.
    may_be_slow = may_be_judged = False
    # The rating that a rated game moves, if it can be rated.
    rating: str | None = None

    @property
    def solo(self) -> bool:
        return self.most_seats == 1

    def check(self, options: Options) -> None:
        """Refuse options that do not suit the mode."""

    def needs_ready(self, options: Options) -> bool:
        """Whether play waits until every player has said so. A clock must not start unseen."""
        return options.clock is not None and not self.solo

    def boards(self, game: Game, rng: Random) -> dict[int, int | None]:
        """The next round's breakers, each with the maker of their code."""
        return dict.fromkeys(game.remaining)

    def sets_first_code(self, options: Options, seat: int) -> bool:
        """Whether this seat is sure to be a maker in round 1, and so may set that code early."""
        return False

    def has_last_call(self, options: Options) -> bool:
        """Whether the first solve leaves the others only so long."""
        return False

    def scoring(self, options: Options) -> Scoring:
        return "rounds"

    def points(self, options: Options, played: Round) -> dict[int, int]:
        """By seat, for a round that is over."""
        return {}

    def rematch_options(self, game: Game, offerer: int) -> Options:
        return game.options

    def is_fair_test(self, options: Options) -> bool:
        """Whether players were on their own, so that their play may raise a flag."""
        return True

    # While a round is in play, a viewer sees their own rows, the code that they set, and only
    # what the next three allow. A spectator's `seat` is None.

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        """What this viewer sees of other players' boards."""
        return "count"

    def reveals_own_code(self, played: Round, seat: int) -> bool:
        """Whether this breaker sees the code that they were breaking."""
        return False

    def shows_drafts(self) -> bool:
        """Whether a maker watches their breaker compose each row."""
        return False
