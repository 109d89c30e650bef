"""A board's review as a table, for the review page and the admin."""

from collections.abc import Sequence

from django import template

from games.engine.solver_shapes import RowReview
from games.views.reviewing.figures import figures_of, in_guesses

register = template.Library()
register.filter("guesses", in_guesses)


@register.inclusion_tag("review/table.html")
def review_table(rows: Sequence[RowReview], digits: bool = False) -> dict[str, object]:
    """The rows of one board of a stored review. Needs board.css and review-table.css."""
    return {"figures": figures_of(rows), "digits": digits}
