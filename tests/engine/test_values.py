import dataclasses

import pytest

from games.engine.state import Board, Row
from games.engine.values import replace


def test_a_copy_is_what_the_standard_library_would_make():
    board = Board(1, secret="RROY", place=2)
    changes = {"rows": (Row("RRRR", 2, 0, 5.0),), "place": None}
    assert replace(board, **changes) == dataclasses.replace(board, **changes) != board


def test_a_field_that_does_not_exist_is_refused():
    with pytest.raises(TypeError, match="Board has no field colour"):
        replace(Board(1), colour="red")
