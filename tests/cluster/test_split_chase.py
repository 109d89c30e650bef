"""A chase whose maker and breaker are on different processes."""

import pytest

from tests.cluster.crowd import through
from tests.support.chases import board_of, breaking_chase


@pytest.mark.slow
def test_a_chase_is_played_across_two_processes(pair):
    game, maker, breaker = breaking_chase(pair[0], rounds=1)
    turns = [("ROGY", "BBPP"), ("BBPP", "PPBB")]
    with (
        maker.socket(game) as making,
        through(pair[1], breaker).socket(game) as breaking,
        pair[1].spectator().socket(game) as watching,
    ):
        for row, (guess, held) in enumerate(turns, 1):
            breaking.send("guess", round=1, row=row, code=guess)
            making.state(lambda state, guess=guess: board_of(state)["pending"] == guess)
            making.send("answer", round=1, row=row, code=held)
            for socket in (breaking, watching):
                seen = board_of(socket.state(lambda s, row=row: len(board_of(s)["rows"]) == row))
                assert seen["secret"] is seen["trail"] is seen["pending"] is None
        # Only PPBB still fits, so this guess gets its keys at once.
        breaking.send("guess", round=1, row=3, code="RRRR")
        assert board_of(making.state(lambda s: len(board_of(s)["rows"]) == 3))["pending"] is None
        breaking.send("guess", round=1, row=4, code="PPBB")
        for socket in (making, breaking, watching):
            ended = socket.state(lambda state: state["status"] == "finished")
            assert board_of(ended)["trail"] == ["BBPP", "PPBB", "PPBB", "PPBB"]
