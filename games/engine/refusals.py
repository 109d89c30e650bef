"""Every way the game says no. Each message is fit to show to a player."""

from typing import ClassVar


class Refusal(Exception):
    """A request that was turned down and changed nothing."""

    code: ClassVar[str]

    @property
    def message(self) -> str:
        return str(self.args[0])


class BadRequest(Refusal):
    code = "bad_request"


class BadCode(Refusal):
    code = "bad_code"


class Unauthenticated(Refusal):
    code = "unauthenticated"


class NotSeated(Refusal):
    code = "not_seated"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class WrongPhase(Refusal):
    code = "wrong_phase"


class WrongRole(Refusal):
    code = "wrong_role"


class Stale(Refusal):
    code = "stale"


class GameFull(Refusal):
    code = "game_full"


class GameOver(Refusal):
    code = "game_over"


class TooEarly(Refusal):
    code = "too_early"


class TooLarge(Refusal):
    code = "too_large"


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The one refusal after which the command may have been stored: send it again."""

    code = "unavailable"
