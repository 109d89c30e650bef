"""The base class of the modes. Its defaults allow no extras and reveal as little as possible."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from games.engine.options import Options
    from games.engine.state import Game, Round

# How much a viewer sees of another's board: the row count, the keys too, or also the guesses.
Detail = Literal["count", "feedback", "guesses"]
# A point is earned by breaking the code, by each guess a rival needs, or by winning a round.
Scoring = Literal["solve", "guesses", "rounds"]


class GameMode:
    fewest_seats = most_seats = 2
    default_rounds = 1
    # If this is true, players set the codes. Otherwise one is drawn for everybody.
    makers = False
    # If this is true, each board of a round has its own code.
    own_codes = False
    # If this is true, each guess waits while its maker decides whether to move the code. Such a
    # mode has one board in a round. Loss and luck assume a fixed code, so it has neither.
    code_moves = False
    # If this is true, the host may start before every seat is taken.
    starts_early = False
    # In seconds: `countdown` comes before guessing at a random code, and `pause` between rounds.
    countdown = pause = 0
    hints = insight = False
    # If this is true, spectators may "call" (predict) a board's code. Set it only if the code never
    # moves, no other board shares it, and spectators can see the board's guesses.
    takes_calls = False
    # These say whether the options `pace="slow"` and `ranking="skill"` are allowed.
    may_be_slow = may_be_judged = False
    # This names the rating that a rated game changes. None means that it cannot be rated.
    rating: str | None = None

    @property
    def solo(self) -> bool:
        return self.most_seats == 1

    def check(self, options: Options) -> None:
        """Refuse options that do not suit the mode."""

    def needs_ready(self, options: Options) -> bool:
        """Return whether all must say ready before play, so that no clock starts unseen."""
        return options.clock is not None and not self.solo

    def boards(self, game: Game, rng: Random) -> dict[int, int | None]:
        """Return the next round's breakers, each mapped to the maker of their code or None."""
        return dict.fromkeys(game.remaining)

    def sets_first_code(self, options: Options, seat: int) -> bool:
        """Return whether this seat is sure to be a maker in round 1, and so may set it early."""
        return False

    def has_last_call(self, options: Options) -> bool:
        """Return whether the first solve puts a time limit on the other players."""
        return False

    def scoring(self, options: Options) -> Scoring:
        return "rounds"

    def points(self, options: Options, played: Round) -> dict[int, int]:
        """Return the points of a finished round, by seat."""
        return {}

    def rematch_options(self, game: Game, offerer: int) -> Options:
        return game.options

    def is_fair_test(self, options: Options) -> bool:
        """Return whether players had no help, so that their play may be checked for cheating."""
        return True

    # While a round is in play, a viewer sees their own rows, the code that they set, and only
    # what the next three methods allow. A spectator's `seat` is None.

    def detail(self, options: Options, played: Round, seat: int | None) -> Detail:
        """Return how much this viewer sees of other players' boards."""
        return "count"

    def reveals_own_code(self, played: Round, seat: int) -> bool:
        """Return whether this breaker may see the code that they were breaking."""
        return False

    def shows_drafts(self) -> bool:
        """Return whether a maker watches their breaker compose each row."""
        return False
