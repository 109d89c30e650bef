"""The game modes. Other code asks a mode how it behaves, and never tests its name."""

from typing import Literal

from games.engine.modes.base import GameMode
from games.engine.modes.chase import Chase
from games.engine.modes.duel import Duel
from games.engine.modes.race import Race
from games.engine.modes.solo import Solo
from games.engine.modes.swap import Swap

Mode = Literal["solo", "duel", "race", "swap", "chase"]
MODES: dict[str, GameMode] = {
    "solo": Solo(),
    "duel": Duel(),
    "race": Race(),
    "swap": Swap(),
    "chase": Chase(),
}
# Database queries filter by these names, because they cannot call a mode.
SOLO_MODES = [name for name, mode in MODES.items() if mode.solo]
MOVING_CODE_MODES = [name for name, mode in MODES.items() if mode.code_moves]
