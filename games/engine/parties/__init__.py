"""Parties. A host runs a series of rounds, and in each round every entrant plays a solo game."""

from games.engine.parties.commands import PartyCommand
from games.engine.parties.play import apply, new_party, play_again, settle
from games.engine.parties.shapes import PartyState
from games.engine.parties.state import Party, PartyOptions
from games.engine.parties.visibility import view, views

__all__ = [
    "Party",
    "PartyCommand",
    "PartyOptions",
    "PartyState",
    "apply",
    "new_party",
    "play_again",
    "settle",
    "view",
    "views",
]
