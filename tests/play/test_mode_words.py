"""A new mode needs its own words in each table that is looked up by mode."""

import pytest

from games.engine.modes import MODES
from games.play import views
from games.web.labels import KIND_NAMES


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_its_words(mode):
    tables = {"KIND_NAMES": KIND_NAMES, "PLAYED": views.PLAYED}
    if not MODES[mode].solo:
        tables |= {"INVITING": views.INVITING, "DESERTED": views.DESERTED}
    assert [name for name, table in tables.items() if mode not in table] == []
