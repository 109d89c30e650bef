"""Colours, pegs and keys as they are named inside a sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext, gettext_noop, ngettext, pgettext

from games.engine.codes import DIGITS, LETTERS, Rules

COLOUR_NAMES = {
    "R": gettext_noop("red"),
    "O": gettext_noop("orange"),
    "Y": gettext_noop("yellow"),
    "G": gettext_noop("green"),
    "B": gettext_noop("blue"),
    "P": gettext_noop("purple"),
    "W": gettext_noop("white"),
    "K": gettext_noop("black"),
    "C": gettext_noop("cyan"),
    "M": gettext_noop("magenta"),
}


def keys_text(exact: int, misplaced: int) -> str:
    return "●" * exact + "○" * misplaced or pgettext("the keys of a row", "nothing")


def _so_many(colour: str, count: int) -> str:
    return {
        "R": ngettext("%(count)s red", "%(count)s reds", count),
        "O": ngettext("%(count)s orange", "%(count)s oranges", count),
        "Y": ngettext("%(count)s yellow", "%(count)s yellows", count),
        "G": ngettext("%(count)s green", "%(count)s greens", count),
        "B": ngettext("%(count)s blue", "%(count)s blues", count),
        "P": ngettext("%(count)s purple", "%(count)s purples", count),
        "W": ngettext("%(count)s white", "%(count)s whites", count),
        "K": ngettext("%(count)s black", "%(count)s blacks", count),
        "C": ngettext("%(count)s cyan", "%(count)s cyans", count),
        "M": ngettext("%(count)s magenta", "%(count)s magentas", count),
    }[colour] % {"count": count}


def _commas(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def _listed(items: list[str], last_two: str) -> str:
    *first, last = items
    return last_two % {"first": _commas(first), "last": last} if first else last


def all_of(items: Iterable[str]) -> str:
    return _listed(list(items), gettext("%(first)s and %(last)s"))


class Phrases:
    def __init__(self, rules: Rules) -> None:
        self.digits = rules.uses_digits

    def name(self, colour: str) -> str:
        return DIGITS[LETTERS.index(colour)] if self.digits else gettext(COLOUR_NAMES[colour])

    def each(self, code: Iterable[str]) -> str:
        return _commas(map(self.name, code))

    def any_of(self, colours: Iterable[str]) -> str:
        return _listed([self.name(c) for c in colours], gettext("%(first)s or %(last)s"))

    def counted(self, counts: Mapping[str, int]) -> str:
        """Return text like "1 red and 2 blues". Digit labels are listed without counts."""
        return all_of(self.name(c) if self.digits else _so_many(c, n) for c, n in counts.items())

    def pegs(self, pegs: Iterable[str]) -> str:
        """Return text like "red and 2 blues"."""
        return all_of(self.name(c) if n == 1 else _so_many(c, n) for c, n in Counter(pegs).items())

    def placed(self, pegs: Iterable[tuple[int, str]]) -> str:
        """Return text like "red in place 1 and blue in places 2 and 4"."""
        places = defaultdict(list)
        for place, colour in pegs:
            places[self.name(colour)].append(str(place))
        if len(alike := {tuple(each) for each in places.values()}) == 1:
            places = defaultdict(list, {all_of(places): list(alike.pop())})
        return all_of(
            ngettext("%(colour)s in place %(places)s", "%(colour)s in places %(places)s", len(each))
            % {"colour": colour, "places": all_of(each)}
            for colour, each in places.items()
        )
