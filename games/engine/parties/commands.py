"""What can be asked of a party. Sending any of these twice changes nothing more."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class JoinParty:
    """Join the party, or rejoin it as the same entrant. `name` applies in this party only."""

    name: str | None = None
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class LeaveParty:
    """Leave the standings. Your points and your board are kept, should you join again."""

    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class NextRound:
    """As the host, begin this round. `code` sets a shared code."""

    round: int
    code: str | None = None
    type: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class EndRound:
    """As the host, close the boards that are still open."""

    round: int
    type: Literal["end_round"] = "end_round"


@dataclass(frozen=True, slots=True)
class RemoveEntrant:
    """As the host, remove an entrant, who cannot join again by themselves."""

    player: str
    type: Literal["kick"] = "kick"


@dataclass(frozen=True, slots=True)
class Readmit:
    """As the host, let back an entrant who was removed, with their points."""

    player: str
    type: Literal["readmit"] = "readmit"


@dataclass(frozen=True, slots=True)
class DrawName:
    """As the host, replace an entrant's name with a drawn one."""

    player: str
    type: Literal["rename"] = "rename"


@dataclass(frozen=True, slots=True)
class Lock:
    """As the host, stop or allow joining."""

    locked: bool
    type: Literal["lock"] = "lock"


@dataclass(frozen=True, slots=True)
class Finish:
    """As the host, end the party. A round in play is over, and counts."""

    type: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class PlayAgain:
    """As the host of a finished party, open `next_party`, with the same options and people."""

    type: Literal["again"] = "again"


HostCommand = NextRound | EndRound | RemoveEntrant | Readmit | DrawName | Lock | Finish
# `PlayAgain` changes two parties, so `play_again` handles it and not `apply`.
PartyCommand = JoinParty | LeaveParty | HostCommand | PlayAgain
