"""A board has one loss: in the score table, the grade and the review."""

import pytest

from games.engine.losses import hundredths
from games.reviews.tags import grade
from games.reviews.views.figures import figures_of
from games.reviews.words.grades import grades_in
from tests.support.tables import ANN, BOB, Table


@pytest.mark.parametrize(
    ("losses", "shown"), [([0.384, 0.384, 0.394], 116), ([0.125, 0, 0], 13), ([1.0, 0.155, 0], 116)]
)
def test_a_judged_board_is_graded_on_the_loss_that_ranked_it(losses, shown):
    table = Table("race", BOB, seats=2, rounds=1, ranking="skill").start_race()
    table.solve(ANN, 3)
    table.solve(BOB, 3)
    table.judge(losses, losses)
    rows = [{"loss": loss, "luck": 0} for loss in losses]
    graded, _ = grades_in(table.game, {"rounds": [{"boards": [{"rows": rows}] * 2}]})
    figures = figures_of(rows, judged=True)
    assert hundredths(table.round.boards[0].loss) == figures.loss == shown
    assert graded["loss"] == grade(figures)["loss"] == shown / 100
