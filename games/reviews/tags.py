"""Template tags for a review's table, grades and objections, also used by the admin."""

import re
from collections.abc import Sequence

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import Feedback, Rules, score
from games.engine.codes import LETTERS
from games.engine.explaining import clues_of
from games.engine.solver_shapes import RowReview
from games.reviews.views.figures import Figures, Line, figures_of, in_guesses
from games.reviews.words.explanations import explain_objection
from games.reviews.words.grades import GradeView, grade_boards
from games.templatetags.pegs import pegs
from games.web.phrases import keys_text

register = template.Library()

_RUN_OF_KEYS = re.compile("([●○]+)")


def _keys(run: str) -> SafeString:
    counts = {"exact": run.count("●"), "misplaced": run.count("○")}
    kinds = ((kind,) for kind, count in counts.items() for _ in range(count))
    return format_html(
        '<span class="key-run" role="img" aria-label="{}">{}</span>',
        gettext("%(exact)s exact, %(misplaced)s misplaced") % counts,
        format_html_join("", '<span class="key {}"></span>', kinds),
    )


@register.simple_tag
def objection(figures: Figures, line: Line, digits: bool = False) -> SafeString:
    """Render the row that ruled a guess out, with the keys that its pegs would have earned."""
    rows = [each.row for each in figures.lines[: line.number - 1]]
    clues = clues_of((row["code"], Feedback(row["exact"], row["misplaced"])) for row in rows)
    # The game's number of colours does not affect the objection, so allow them all.
    rules = Rules(len(line.row["code"]), len(LETTERS), repeats=not digits)
    if not (found := explain_objection(rules, clues, line.row["code"])):
        return SafeString()
    earned = {
        match["place"]: "exact" if match["place"] == match["code_place"] else "misplaced"
        for match in found["matches"]
    }
    clue = clues[found["row"] - 1]
    # The pegs beside the sentence are the earlier guess, so both guesses are named by number.
    sentence = gettext(
        "If guess %(guess)s were the code, guess %(row)s would have scored %(would)s, not %(did)s."
    ) % {
        "guess": line.number,
        "row": found["row"],
        "would": keys_text(*score(line.row["code"], clue.code)),
        "did": keys_text(clue.exact, clue.misplaced),
    }
    parts = _RUN_OF_KEYS.split(sentence)
    text = format_html_join("", "{}", ((_keys(p) if n % 2 else p,) for n, p in enumerate(parts)))
    broken = pegs(clue.code, digits, earned)
    return format_html('<p class="objection">{}<span>{}</span></p>', broken, text)


@register.filter
def grade(figures: Figures) -> GradeView:
    return grade_boards(0, [sum(line.loss for line in figures.own)])


register.filter("guesses", in_guesses)


@register.inclusion_tag("reviews/table.html")
def review_table(rows: Sequence[RowReview], digits: bool = False) -> dict[str, object]:
    """Render one board of a stored review. The page needs board.css and review-table.css."""
    return {"figures": figures_of(rows), "digits": digits}
