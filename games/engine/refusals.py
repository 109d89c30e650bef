"""The errors that refuse a request. Each message is suitable to show to a player."""

from typing import ClassVar


class Refusal(Exception):
    """A request that was turned down and changed nothing.

    `message` is in English. It is made from a literal `template` with named places, such as
    `Stale("The next row is %(row)s.", row=3)`, so that the site can translate it. With `plural`
    for a second template, `count` chooses between the two. A value may be a `Word`.
    """

    code: ClassVar[str]

    def __init__(self, template: str, plural: str = "", /, **values: object) -> None:
        self.template, self.plural, self.values = template, plural, values
        chosen = plural if plural and values["count"] != 1 else template
        super().__init__(chosen % values if values else chosen)

    @property
    def message(self) -> str:
        return str(self.args[0])


class Word(str):
    """A value in a refusal that is itself translated, such as the name of a colour."""


class Amount(int):
    """A number in a refusal, shown with the thousands separator of the reader's language."""

    def __str__(self) -> str:
        return f"{self:,}"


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

    def __init__(
        self, template: str, plural: str = "", /, *, retry_after: int = 1, **values: object
    ) -> None:
        super().__init__(template, plural, **values)
        self.retry_after = retry_after


class ServerError(Refusal):
    """A fault in the server. Nothing was stored, and sending the command again will not help."""

    code = "server_error"


class Unavailable(Refusal):
    """A temporary failure. Unlike other refusals, the command may have been stored: resend it."""

    code = "unavailable"
