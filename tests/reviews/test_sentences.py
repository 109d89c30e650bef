"""The figures and sentences of a review, and its page for any game that can be played."""

from random import Random

import pytest
from django.test import RequestFactory

from games.engine import Rules, draw_code
from games.reviews.views import sentences
from games.reviews.views.chart import BOTTOM, TOP, chart_of
from games.reviews.views.figures import figures_of
from games.reviews.views.page import show
from games.solver import par, review_board
from games.workers.tasks import work_out
from tests.support.tables import ANN, BOB, Table, random_course, random_table

CLASSIC = Rules()


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(3, 6), Rules(2, 2), Rules(3, 5, 12, False)])
def test_rounded_figures_add_up_and_stay_near_the_true_ones(rules):
    rng, average = Random(0), par(rules)
    for _ in range(25):
        secret = draw_code(rules, rng)
        misses = (draw_code(rules, rng) for _ in range(rng.randrange(7)))
        rows = review_board(rules, secret, [*(code for code in misses if code != secret), secret])
        figures = figures_of(rows, average)
        assert figures.par + figures.loss - figures.luck == 100 * len(rows)
        for line in figures.lines:
            assert line.loss == pytest.approx(100 * line.row["loss"], abs=0.501)
            assert line.luck == pytest.approx(100 * line.row["luck"], abs=2)


@pytest.mark.parametrize(
    ("guesses", "row", "expected"),
    [
        (["RRRR"], 1, ["1,296 codes were possible", "get 5 different", "get 14"]),
        (["RROY", "RROY"], 2, ["taught nothing new"]),
        (["RROO", "YYGG", "BGRP", "OBPG", "GOPB", "RRRR"], 6, ["Only one code", "Guess 1 had"]),
    ],
)
def test_the_costliest_row_is_explained(guesses, row, expected):
    figures = figures_of(review_board(CLASSIC, "GPOB", guesses), par(CLASSIC))
    assert figures.costliest.number == row
    lesson = sentences.lesson(figures, figures.costliest)
    assert [phrase for phrase in expected if phrase not in lesson] == []


def test_the_best_move_is_a_sound_guess_that_narrowed_the_codes_down_most():
    def praise(*guesses):
        best = figures_of(review_board(CLASSIC, "GPOB", guesses), par(CLASSIC)).best_move
        return best and (best.number, sentences.praise(best))

    assert praise("RROY", "RROY") == (
        1,
        "1,296 codes were possible. This guess cut them down to 182.",
    )
    assert praise("RRRR", "RRRR") is None


def test_the_heading_speaks_to_its_reader():
    table = Table("duel", BOB)
    for breaker, rows in ((BOB, 5), (ANN, 3)):
        table.set_code()
        table.solve(breaker, rows)
    headings = [sentences.verdict(table.view(who)).replace("\u2060", "") for who in (ANN, BOB)]
    assert headings == ["You win, 5–3", '<bdi translate="no">Ann</bdi> wins, 5–3']


def test_the_chart_is_on_a_log_scale():
    (series,) = chart_of(1000, [[100, 10, 1]], None).series
    step = (BOTTOM - TOP) / 3
    assert [point.y for point in series.points] == pytest.approx(
        [TOP + step * n for n in range(4)], abs=0.1
    )


def test_every_row_of_a_random_game_is_on_some_page():
    pages = 0
    for seed in range(45):
        table = random_table(seed)
        *_, game = random_course(table)
        if not game.ended:
            continue
        review = work_out(game)
        for number, played in enumerate(game.rounds, 1):
            for board in played.boards:
                request = RequestFactory().get("/", {"round": number, "seat": board.seat})
                page = show(request, table.view(ANN), game.options.rules, review)
                first_table = page.text.partition("<table>")[2].partition("</table>")[0]
                if board.rows:
                    assert first_table.count('class="figures"') == len(board.rows)
                    pages += 1
                assert "None" not in page.text
    assert pages > 15
