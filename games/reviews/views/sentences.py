"""The review's sentences, for someone who has never heard of expected values."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import State, score
from games.engine.shapes import BoardView
from games.reviews.views.figures import Figures, Line
from games.web.names import bdi, filled, seat_name

# The key is a board's status or, if its player left the game, the reason for leaving.
_UNSOLVED = {
    "failed": gettext_lazy("Out of guesses"),
    "timed_out": gettext_lazy("Out of time"),
    "cancelled": gettext_lazy("The game ended"),
    "resigned": gettext_lazy("Resigned"),
    "claimed": gettext_lazy("Stayed away"),
    "idle": gettext_lazy("Stopped playing"),
    "banned": gettext_lazy("Banned"),
}
# The key is why the game ended. The first text is for the winner, the second for others.
_WINS = {
    "completed": (gettext_lazy("You win"), gettext_lazy("%(name)s wins")),
    "resigned": (
        gettext_lazy("You win: your rival resigned"),
        gettext_lazy("%(name)s wins: their rival resigned"),
    ),
    "banned": (
        gettext_lazy("You win: your rival was banned"),
        gettext_lazy("%(name)s wins: their rival was banned"),
    ),
}
_WINS_BY_DEFAULT = (
    gettext_lazy("You win: your rival left"),
    gettext_lazy("%(name)s wins: their rival left"),
)
_WINS_ON_POINTS = (gettext_lazy("You win, %(score)s"), gettext_lazy("%(name)s wins, %(score)s"))
_WINS_ON_TIEBREAK = (
    gettext_lazy("You win the tie-break"),
    gettext_lazy("%(name)s wins the tie-break"),
)


def verdict(state: State) -> str:
    """Return the page's heading, which states the game's result."""
    winners = state["winners"] or []
    if state["status"] == "aborted":
        return _("This game was called off")
    if state["voided"]:
        return _("Staff decided that this game does not count")
    if state["facts"]["solo"]:
        return _solo_verdict(state)
    if len(winners) == 1:
        return _win(state, winners[0])
    # Level rounds of a swap give no point, so a close match can end with none.
    if len(winners) == len(state["seats"]) or (not winners and state["facts"]["own_codes"]):
        return _("It is a draw")
    if not winners:
        return _("Nobody wins")
    shared = ngettext(
        "%(count)s player shares the win", "%(count)s players share the win", len(winners)
    )
    return shared % {"count": len(winners)}


def _solo_verdict(state: State) -> str:
    (board,), (seat,) = state["rounds"][0]["boards"], state["seats"]
    if board["status"] != "solved":
        return (
            _("The code got away")
            if board["status"] == "failed"
            else _("This game was not finished")
        )
    rows = len(board["rows"])
    if state["you"] is None:
        sentence = ngettext(
            "%(name)s cracked the code in %(count)s guess",
            "%(name)s cracked the code in %(count)s guesses",
            rows,
        )
    else:
        sentence = ngettext(
            "You cracked the code in %(count)s guess",
            "You cracked the code in %(count)s guesses",
            rows,
        )
    return filled(sentence, name=bdi(seat_name(seat)), count=rows)


def _win(state: State, winner: int) -> str:
    points = sorted((seat["points"] for seat in state["seats"]), reverse=True)
    if state["decided_by"] not in (None, "points"):
        yours, theirs = _WINS_ON_TIEBREAK
    elif state["end_reason"] == "completed" and len(points) == 2 and state["options"]["rounds"] > 1:
        yours, theirs = _WINS_ON_POINTS
    else:
        yours, theirs = _WINS.get(state["end_reason"] or "", _WINS_BY_DEFAULT)
    return filled(
        str(yours if winner == state["you"] else theirs),
        name=bdi(seat_name(state["seats"][winner])),
        score=f"{points[0]}\u2060–\u2060{points[1]}",
    )


def ending(state: State, board: BoardView, figures: Figures, started_at: float | None) -> str:
    """Return a phrase that says how a board ended."""
    if board["status"] == "solved":
        if not board["times"] or started_at is None:
            return _("Solved")
        return _solved_in(board["times"][-1] - started_at)
    how = _why_unsolved(state, board)
    if not figures.lines:
        return _("%(ending)s · no guess made") % {"ending": how}
    left = figures.lines[-1].row["after"]
    return ngettext(
        "%(ending)s · %(count)s code still possible",
        "%(ending)s · %(count)s codes still possible",
        left,
    ) % {"ending": how, "count": number_format(left, force_grouping=True)}


def _why_unsolved(state: State, board: BoardView) -> str:
    if state["party"] and board["status"] == "timed_out":
        # A party's round can end with time still on the clock.
        return _("The round ended")
    if state["end_reason"] == "staff" and board["status"] == "cancelled":
        return _("Stopped by staff")
    departure = state["seats"][board["seat"]]["departure"]
    return str(_UNSOLVED[(board["status"] == "resigned" and departure) or board["status"]])


def _solved_in(taken: float) -> str:
    minutes, seconds = divmod(round(taken), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return _("Solved in %(hours)s h %(minutes)s min") % {"hours": hours, "minutes": minutes}
    return _("Solved in %(time)s") % {"time": f"{minutes}:{seconds:02}"}


def praise(line: Line) -> str:
    """Return sentences that say what a good guess achieved."""
    row = line.row
    if row["exact"] == len(row["code"]):
        return " ".join([_codes_left(line), _("This guess found the right one!")])
    left = ngettext(
        "This guess cut them down to %(count)s.",
        "This guess cut them down to %(count)s.",
        row["after"],
    )
    count = number_format(row["after"], force_grouping=True)
    return " ".join([_codes_left(line), left % {"count": count}])


def lesson(figures: Figures, line: Line) -> str:
    """Return sentences that explain why another guess was better. The table has what it cost."""
    if line.row["before"] == 1:
        return _(
            "Only one code still fitted the keys. Guess %(row)s had already shown that it was "
            "not this one."
        ) % {"row": line.row["ruled_out_by"]}
    return " ".join([_codes_left(line), _fault(figures, line)])


def _codes_left(line: Line) -> str:
    codes = line.row["before"]
    if line.number > 1:
        sentence = ngettext("%(count)s code was left.", "%(count)s codes were left.", codes)
    else:
        sentence = ngettext("%(count)s code was possible.", "%(count)s codes were possible.", codes)
    return sentence % {"count": number_format(codes, force_grouping=True)}


def _fault(figures: Figures, line: Line) -> str:
    row = line.row
    if row["parts"] == 1:
        return _("All of them give this guess the same keys, so it taught nothing new.")
    if row["best_parts"] > row["parts"]:
        return ngettext(
            "This guess could get %(count)s pattern of keys. The better guess could get "
            "%(best)s, so its keys tell you more.",
            "This guess could get %(count)s different patterns of keys. The better guess could "
            "get %(best)s, so its keys tell you more.",
            row["parts"],
        ) % {"count": row["parts"], "best": row["best_parts"]}
    if row["ruled_out_by"] and _fits(row["best"], figures.lines[: line.number - 1]):
        return _(
            "Guess %(row)s had already shown that this was not the code. The better guess could "
            "have been."
        ) % {"row": row["ruled_out_by"]}
    return _("The better guess usually finds the right one sooner.")


def _fits(code: str, earlier: list[Line]) -> bool:
    rows = (line.row for line in earlier)
    return all(score(code, row["code"]) == (row["exact"], row["misplaced"]) for row in rows)
