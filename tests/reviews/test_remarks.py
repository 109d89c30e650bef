"""What a review's table says beside each guess."""

from django.template.loader import render_to_string

from games.engine import Rules
from games.reviews.tags import review_table
from games.solver import review_board


def shown(rows):
    """Return the markup of each guess."""
    return render_to_string("reviews/table.html", review_table(rows)).split("<tbody")[1:]


def test_an_objection_names_both_guesses():
    _, second = shown(review_board(Rules(), "PPOB", ["RROO", "BBPP"]))
    assert "If guess 2 were the code, guess 1 would have scored nothing, not" in second


def test_a_guess_as_good_as_the_best_is_shown_no_other():
    (row,) = review_board(Rules(), "PPOB", ["RROY"])
    (first,) = shown([{**row, "best": "GGBP"}])
    assert "Played" in first


def test_the_best_move_and_a_lucky_win_say_why_another_guess_is_best():
    first, second, third = shown(review_board(Rules(), "GBRY", ["RROO", "GYRP", "GBRY"]))
    assert "only a little better" in second
    assert "found the code by luck" in third
    assert "by luck" not in first + second
    assert "only a little better" not in first + third
