"""The modes. Each says how it differs; everything else asks it and never tests its name."""

from typing import Literal

from games.engine.modes.base import GameMode
from games.engine.modes.duel import Duel
from games.engine.modes.race import Race
from games.engine.modes.solo import Solo
from games.engine.modes.swap import Swap

Mode = Literal["solo", "duel", "race", "swap"]
MODES: dict[str, GameMode] = {"solo": Solo(), "duel": Duel(), "race": Race(), "swap": Swap()}
# For queries, which cannot ask a mode.
SOLO_MODES = [name for name, mode in MODES.items() if mode.solo]
