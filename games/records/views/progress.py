"""Progress, on one's own profile: puzzle rating and loss over time, and what to practise."""

import math
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from django.utils.translation import gettext_lazy as _

from games import models
from games.engine.coaching import BANDS, BOT_LOSSES, grade_of
from games.engine.refusals import Refusal
from games.puzzles.analysis import search_games
from games.puzzles.queries import progress, puzzles
from games.records.queries import figures
from games.records.views.trends import TREND_OVER, Chart, chart_of, trend_of
from games.reviews.words import grades

SKILLS = {
    "crossing_off": (
        _("Crossing off"),
        _("Start with rows that have no ●. Open Notes, and cross off each of their pegs."),
    ),
    "counting": (
        _("Counting colours"),
        _("Each key is one peg of the code. Ask which pegs of a row can still have earned one."),
    ),
    "misplaced": (
        _("Rows with no ○"),
        _("In a row with no ○, a peg in the wrong place does not belong anywhere else either."),
    ),
    "comparing": (
        _("Comparing rows"),
        _("Find two rows that are nearly alike. What differs must explain the change of keys."),
    ),
    "trying": (
        _("Trying a case"),
        _("When you are stuck, suppose that one peg earned a row’s ●, and see if a row breaks."),
    ),
}
LEVELS = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "perfect": _("Perfect")}


def rating_chart(ratings: Sequence[float]) -> Chart:
    low, high = math.floor(min(ratings) / 100) * 100, math.floor(max(ratings) / 100 + 1) * 100
    heights = [(rating - low) / (high - low) for rating in ratings]
    return chart_of(heights, [], [(high, 1), ((high + low) // 2, 0.5), (low, 0)])


def loss_chart(losses: Sequence[float]) -> Chart:
    """Chart losses with the best on top. A square-root scale keeps the strong bots apart."""
    worst = max(*losses, BOT_LOSSES["easy"])

    def height(loss: float) -> float:
        return 1 - math.sqrt(max(loss, 0) / worst)

    bots = [(LEVELS[level], height(loss)) for level, loss in BOT_LOSSES.items()]
    return chart_of([*map(height, trend_of(losses))], [*map(height, losses)], bots)


def _games(player: models.Player) -> dict[str, object]:
    # Only Classic games count, since the bots' losses were measured on that board.
    classic = player.seats.filter(game__pegs=4, game__colours=6, game__repeats=True)
    if not (losses := figures.losses(classic)):
        return {}
    lately = fmean(losses[-TREND_OVER:])
    better = [level for level, loss in BOT_LOSSES.items() if loss < lately or not loss]
    rival = better[0]
    return {
        "levels_chart": loss_chart(losses),
        "lately": lately,
        "lately_over": min(len(losses), TREND_OVER),
        "grade": grades.name_of(grade_of(lately)),
        "aim": {"level": LEVELS[rival], "loss": BOT_LOSSES[rival]},
        "needs_coach": lately > BANDS["good"],
    }


def progress_of(player: models.Player | None, now: float) -> dict[str, object]:
    """Return the context for templates/records/progress.html."""
    record = progress.record_of(player.id if player else None)
    context: dict[str, object] = {
        "puzzle_record": record,
        "skills": [(SKILLS[tally.skill][0], tally) for tally in record.skills],
        "tip": record.weakest and SKILLS[record.weakest],
    }
    if player:
        with suppress(Refusal):
            search_games(player.id)
        context |= _games(player)
        context["mistakes"] = puzzles.mistakes_due(player.id, now).count()
        context["misses"] = progress.latest_misses(player.id)
        context["begun"] = puzzles.dealt_to(player.id).filter(answered=True).exists()
        context["standing"] = puzzles.standing(player.id, now)
        context["rating_chart"] = record.ratings and rating_chart(record.ratings)
    return context
