"""A result as text to paste into a chat. It has each guess's keys, and none of its colours."""

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.engine import State
from games.engine.shapes import BoardView
from games.sharing.words import previews
from games.web.days import day_of_code


def result_text(state: State) -> str:
    """Return the text for a game that has ended."""
    boards = previews.telling_boards(state)
    if state["facts"]["solo"] and state["status"] == "finished" and not state["voided"]:
        (board,) = state["rounds"][0]["boards"]
        helped = [_("Played with help.")] if state["assisted"] else []
        return "\n".join([_solo_heading(state, board), *_keys(state, board), *helped])
    blocks = [
        "\n".join([_board_heading(state, number, board), *_keys(state, board)])
        for number, board in boards
    ]
    return "\n\n".join([previews.title(state), *blocks])


def result_path(state: State) -> str:
    """Return the link to share: the page of the daily code or challenge, or else of the game."""
    shared = state["shared"]
    if shared is None:
        return reverse("game", args=[state["id"]])
    if shared["kind"] == "daily":
        return reverse("daily")
    return reverse("challenge", args=[shared["id"]])


def _figures(state: State, board: BoardView) -> dict[str, object]:
    score = len(board["rows"]) if board["status"] == "solved" else "X"
    return {"score": score, "rows": state["options"]["rows"]}


def _solo_heading(state: State, board: BoardView) -> str:
    shared, figures = state["shared"], _figures(state, board)
    if shared is None:
        return _("Mastermind: %(score)s/%(rows)s") % figures
    if shared["kind"] == "daily":
        day = date_format(day_of_code(shared["id"]))
        return _("Mastermind %(date)s: %(score)s/%(rows)s") % {"date": day, **figures}
    return _("Mastermind challenge: %(score)s/%(rows)s") % figures


def _board_heading(state: State, number: int, board: BoardView) -> str:
    values = {"name": previews.name_at(state, board["seat"]), **_figures(state, board)}
    if len(state["rounds"]) == 1:
        return _("%(name)s: %(score)s/%(rows)s") % values
    return _("%(name)s, round %(round)s: %(score)s/%(rows)s") % {"round": number, **values}


def _keys(state: State, board: BoardView) -> list[str]:
    pegs = state["options"]["pegs"]
    return [
        ("●" * row["exact"] + "○" * (row["misplaced"] or 0)).ljust(pegs, "·")
        for row in board["rows"]
        if row["exact"] is not None
    ]
