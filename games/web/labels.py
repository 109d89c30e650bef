"""Translated labels for modes, boards and pegs."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language, gettext, gettext_lazy, ngettext, pgettext_lazy

from games.engine import Rules, State

KIND_NAMES = {
    "race": gettext_lazy("Race"),
    "duel": gettext_lazy("Duel"),
    "swap": pgettext_lazy("a kind of game", "Swap"),
    "chase": pgettext_lazy("a kind of game", "Chase"),
    "solo": gettext_lazy("Solo"),
    "daily": gettext_lazy("Daily code"),
    "challenge": gettext_lazy("Challenge"),
    "party": gettext_lazy("Party"),
    "rated": pgettext_lazy("a kind of game", "Rated"),
}
PRESET_NAMES = {
    "classic": gettext_lazy("Classic"),
    "kids": gettext_lazy("Kids"),
    "eight": gettext_lazy("Eight"),
    "super": gettext_lazy("Super"),
    "bulls": pgettext_lazy("short for Bulls and Cows", "Bulls"),
}
LABELS = ("letters", "digits")


def kind_name(kind: str) -> str:
    return str(KIND_NAMES.get(kind, kind.capitalize()))


def kind_of(state: State) -> str:
    if state["party"]:
        return "party"
    return state["shared"]["kind"] if state["shared"] else state["mode"]


def rules_of(board: Rules | Mapping[str, Any]) -> Rules:
    """Return a board's rules, given either the rules or the options in a game's state."""
    if isinstance(board, Rules):
        return board
    return Rules(board["pegs"], board["colours"], board["rows"], board["repeats"])


def board_name(rules: Rules) -> str:
    if rules.uses_digits:
        return gettext("Bulls and Cows")
    sizes = {
        "pegs": ngettext("%(count)s peg", "%(count)s pegs", rules.pegs) % {"count": rules.pegs},
        "colours": ngettext("%(count)s colour", "%(count)s colours", rules.colours)
        % {"count": rules.colours},
    }
    if rules.repeats:
        return gettext("%(pegs)s, %(colours)s") % sizes
    return gettext("%(pegs)s, %(colours)s, no repeats") % sizes


def terms(rules: Rules) -> str:
    """Describe a challenge's board and number of rows in one line."""
    return ngettext(
        "%(board)s · %(count)s guess · one game",
        "%(board)s · %(count)s guesses · one game",
        rules.rows,
    ) % {"board": board_name(rules), "count": rules.rows}


def duration(seconds: int) -> str:
    if seconds % 60:
        return ngettext("%(count)s s", "%(count)s s", seconds) % {"count": seconds}
    return ngettext("%(count)s min", "%(count)s min", seconds // 60) % {"count": seconds // 60}


def labels_of(request: HttpRequest | None) -> str:
    """Return the chosen peg labels. Letters are English initials, so other languages get digits."""
    if request and (chosen := request.COOKIES.get("labels")) in LABELS:
        return str(chosen)
    return "letters" if get_language() == settings.LANGUAGE_CODE else "digits"
