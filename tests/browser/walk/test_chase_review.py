"""A chase's review in the made-up language."""

import pytest

from tests.support.chases import breaking_chase, play_chase

pytestmark = pytest.mark.slow


def test_a_chases_review(walker, bilingual):
    reader = walker()
    cornered = [("RRRR", "OOOO"), ("OOOO", "YYYY"), ("GBPG", "YYYY")]
    for rows, turns in ((12, [*cornered[:2], ("YYYY", "YYYY")]), (3, cornered)):
        game, maker, breaker = breaking_chase(bilingual, rounds=1, rows=rows)
        play_chase(game, maker, breaker, *turns)
        reader.open(f"/g/{game}/review")
