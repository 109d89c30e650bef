"""The rules of the game: immutable values and pure functions, with no Django and no I/O.

Time and randomness are always arguments.
"""

from games.engine.codes import PRESETS, Feedback, Rules, draw_code, parse_code, score
from games.engine.commands import (
    AddBot,
    Answer,
    Claim,
    Command,
    Decline,
    Guess,
    Join,
    Kick,
    Leave,
    Ready,
    Rematch,
    Resign,
    SetCode,
    SetListed,
    Start,
)
from games.engine.options import Options, choose_options
from games.engine.play import apply, new_game, rematch, settle
from games.engine.refusals import Refusal
from games.engine.shapes import State
from games.engine.state import Game, Person
from games.engine.visibility import SPECTATOR, Viewer, view

__all__ = [
    "PRESETS",
    "SPECTATOR",
    "AddBot",
    "Answer",
    "Claim",
    "Command",
    "Decline",
    "Feedback",
    "Game",
    "Guess",
    "Join",
    "Kick",
    "Leave",
    "Options",
    "Person",
    "Ready",
    "Refusal",
    "Rematch",
    "Resign",
    "Rules",
    "SetCode",
    "SetListed",
    "Start",
    "State",
    "Viewer",
    "apply",
    "choose_options",
    "draw_code",
    "new_game",
    "parse_code",
    "rematch",
    "score",
    "settle",
    "view",
]
