"""The types of the frames that sockets send and receive."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
from pydantic import Field, StringConstraints, TypeAdapter
from typing_extensions import TypedDict

from games.access import wire
from games.engine import Command, Refusal, State

ReactionName = Literal["good_luck", "nice_one", "so_close", "hmm", "oops", "well_played"]
FrameId = (
    Annotated[int, Field(ge=-(2**63), lt=2**63)]
    | Annotated[float, Field(allow_inf_nan=False)]
    | Annotated[str, StringConstraints(max_length=64)]
)


@dataclass(frozen=True, slots=True)
class Ping:
    type: Literal["ping"]


@dataclass(frozen=True, slots=True)
class Draft:
    """The row being composed, with _ for an empty hole."""

    type: Literal["draft"]
    code: str


@dataclass(frozen=True, slots=True)
class Reaction:
    type: Literal["reaction"]
    reaction: ReactionName


@dataclass(frozen=True, slots=True)
class Envelope:
    """A frame's id, parsed separately so that even a malformed command's error can carry it."""

    id: FrameId | None = None


Request = Command | Draft | Reaction
Incoming = Request | Ping
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])
ENVELOPE = TypeAdapter(Envelope)


class StateFrame(TypedDict):
    type: Literal["state"]
    state: State


class ChangesFrame(TypedDict):
    """A diff against the state of version `after`. Each item of `set` is a path and a value."""

    type: Literal["changes"]
    after: int | None
    set: list[tuple[tuple[str | int, ...], Any]]


class AckFrame(TypedDict):
    type: Literal["ack"]
    id: FrameId


class ErrorFrame(TypedDict):
    type: Literal["error"]
    id: FrameId | None
    error: wire.Error


class DraftFrame(TypedDict):
    type: Literal["draft"]
    seat: int
    code: str


class ReactionFrame(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: ReactionName


class PongFrame(TypedDict):
    type: Literal["pong"]
    version: int | None
    now: float


# The frames that belong to no one feature.
SHARED = (StateFrame, ChangesFrame, AckFrame, ErrorFrame, DraftFrame, ReactionFrame, PongFrame)

# msgspec is used because pydantic's encoder took a tenth of the time spent on play. The hook
# encodes subclasses of str, such as a bot's name.
_encoder = msgspec.json.Encoder(enc_hook=str.__str__)


def encode(frame: Mapping[str, object]) -> str:
    return _encoder.encode(frame).decode()


def error_frame(refusal: Refusal, frame_id: FrameId | None) -> str:
    return encode({"type": "error", "id": frame_id, "error": wire.error(refusal)})
