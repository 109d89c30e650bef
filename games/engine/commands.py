"""What a player can ask of a game. Frames, API calls and bots' moves all become one of these."""

from dataclasses import dataclass
from typing import Literal

from games.engine.state import Level


@dataclass(frozen=True, slots=True)
class Join:
    """Take an empty seat. Joining a game one is already in changes nothing."""

    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Ready:
    """Be ready for a round to begin."""

    round: int
    type: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True)
class Start:
    """As the host, start a race with those who are seated."""

    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Kick:
    """As the host, free another player's seat before the game starts."""

    player: str
    type: Literal["kick"] = "kick"


@dataclass(frozen=True, slots=True)
class AddBot:
    """As the host, fill an empty seat with a bot."""

    level: Level
    type: Literal["add_bot"] = "add_bot"


@dataclass(frozen=True, slots=True)
class SetListed:
    """As the host, before play, choose whether strangers can find the game to watch it."""

    listed: bool
    type: Literal["set_listed"] = "set_listed"


@dataclass(frozen=True, slots=True)
class SetCode:
    """As the maker, set the round's secret."""

    round: int
    code: str
    type: Literal["set_code"] = "set_code"


@dataclass(frozen=True, slots=True)
class Guess:
    """Fill a row. Sending the same code for the same row again changes nothing."""

    round: int
    row: int
    code: str
    type: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class Answer:
    """As a chase's maker, answer the waiting guess from the same code or a new one."""

    round: int
    row: int
    code: str
    type: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Resign:
    """Leave a waiting game, or give up one in play."""

    type: Literal["resign"] = "resign"


@dataclass(frozen=True, slots=True)
class Leave:
    """Leave a waiting game. If it has only just begun, it is called off and not lost."""

    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Decline:
    """Refuse an invitation or a rematch."""

    type: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class Claim:
    """Resign the rivals who must act and have been away too long."""

    type: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Rematch:
    """Offer another game to the same players, or accept that offer."""

    type: Literal["rematch"] = "rematch"


# `Rematch` is left out because it changes two games, so `rematch` handles it and not `apply`.
GameCommand = (
    Join
    | Ready
    | Start
    | Kick
    | AddBot
    | SetListed
    | SetCode
    | Guess
    | Answer
    | Resign
    | Claim
    | Leave
    | Decline
)
Command = GameCommand | Rematch
