"""The reason that each kind of step gives, short enough for a child."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.explaining import Clue, Fact, Step
from games.web.phrases import Phrases

# The sentences for these kinds of step already include their conclusion.
COMPLETE = {"no_keys", "all_keys", "no_exact", "all_known", "all_placed"}


def reason(step: Step, words: Phrases, clues: list[Clue]) -> str:
    values: dict[str, object] = {"count": step.number, "place": step.number}
    if step.colours:
        values["colour"], values["pegs"] = words.name(step.colours[0]), words.pegs(step.colours)
        values["counted"] = words.counted(Counter(step.colours))
    if step.others:
        values["others"] = words.pegs(step.others)
    if step.inner or not step.rows or step.kind == "search":
        return _without_a_row(step) % values
    clue = clues[step.rows[0] - 1]
    values |= {"row": clue.row, "other": step.rows[-1], "exact": "●" * clue.exact}
    values |= {"keys": _keys(clue.keys), "number": _keys(step.number), "needed": clue.keys}
    if step.kind == "no_keys":
        values["colours"] = words.any_of(fact.colour for fact in step.facts)
    if step.kind == "exact_used":
        values["placed"] = words.placed((place, clue.code[place - 1]) for _, place in step.pegs)
    values |= {"misplaced": "○" * clue.misplaced}
    values |= {"would_exact": "●" * step.number, "would_misplaced": "○" * step.number}
    choices = (_of_colours(step, clue), _of_places(step, clue), _of_two_rows(step))
    text = (next(filter(None, choices), None) or _of_failure(step, clue)) % values
    return " ".join(filter(None, [_reminder(step, words, clues), text]))


def _reminder(step: Step, words: Phrases, clues: list[Clue]) -> str:
    """Return a reminder of an earlier deduction that this step relies on, or ""."""
    if step.kind in ("keys_needed", "keys_over", "too_few_keys") and step.others:
        pegs = words.counted(Counter(step.others))
        return _("The code has room for only %(pegs)s.") % {"pegs": pegs}
    if step.kind == "more_keys":
        one, other = (clues[row - 1].uses for row in step.rows)
        if (one - other).total() * 2 > len(step.colours + step.others):
            return _("Skip the colours that are ruled out.")
    return ""


def supposition(fact: Fact, words: Phrases) -> str:
    text = {
        "at": _("What if place %(place)s were %(colour)s?"),
        "least": _("What if the code had %(colour)s?"),
        "most": _("What if the code had no %(colour)s?"),
    }[fact.kind]
    return text % {"place": fact.number, "colour": words.name(fact.colour)}


def _keys(count: int) -> str:
    return ngettext("%(count)s key", "%(count)s keys", count) % {"count": count}


def _of_colours(step: Step, clue: Clue) -> str | None:
    match step.kind:
        case "no_keys":
            return _("Row %(row)s has no keys, so there is no %(colours)s.")
        case "all_keys":
            return _("Every peg in row %(row)s has a key, so the code is those pegs in some order.")
        case "one_colour" if len(clue.uses) == 1:
            return _("Row %(row)s is all %(colour)s and has %(keys)s.")
        case "one_colour":
            return _("Row %(row)s has %(keys)s, and its only colour not ruled out is %(colour)s.")
        case "keys_needed":
            return _(
                "Row %(row)s has %(keys)s, and only %(needed)s of its pegs can still earn one."
            )
        case "keys_used":
            return ngettext(
                "We know the code has %(pegs)s. It earns the key in row %(row)s, "
                "and the other pegs there earn none.",
                "We know the code has %(pegs)s. They earn the keys in row %(row)s, "
                "and the other pegs there earn none.",
                clue.keys,
            )
        case "keys_over":
            return _(
                "Row %(row)s has %(keys)s, but the pegs that are not %(colour)s "
                "can earn only %(count)s."
            )
        case "keys_short" if step.number:
            return _(
                "Row %(row)s has %(keys)s, with %(count)s for the %(others)s that we know of. "
                "That leaves too few for every %(colour)s in the row."
            )
        case "keys_short":
            return _("Row %(row)s has only %(keys)s: not enough for every %(colour)s in it.")
        case "keys_fill":
            return _(
                "Each key in row %(row)s stands for a peg of the code, "
                "and we know the rest of it: %(counted)s."
            )
        case "keys_lacking":
            return ngettext(
                "Row %(row)s has only %(keys)s, so it is missing %(count)s peg of the code. "
                "That can only be %(colour)s.",
                "Row %(row)s has only %(keys)s, so it is missing %(count)s pegs of the code. "
                "They can only be %(colour)s.",
                step.number,
            )
    return None


def _of_places(step: Step, clue: Clue) -> str | None:
    match step.kind:
        case "no_exact":
            return _("Row %(row)s has no ●, so none of its pegs is in the right place.")
        case "exact_needed":
            return ngettext(
                "Row %(row)s has %(exact)s, "
                "and only one of its pegs can still be in the right place.",
                "Row %(row)s has %(exact)s, "
                "and only %(count)s of its pegs can still be in the right place.",
                clue.exact,
            )
        case "exact_used":
            return _("The %(exact)s in row %(row)s must be for %(placed)s, and it has no other ●.")
        case "must_be_exact" if clue.misplaced:
            return _(
                "The %(misplaced)s in row %(row)s must be for %(others)s. "
                "The code has %(pegs)s too, which can only earn ● there."
            )
        case "must_be_exact":
            return _("The code has %(pegs)s. Row %(row)s has no ○, so its key for that must be ●.")
        case "not_misplaced" if clue.misplaced:
            return _(
                "The %(misplaced)s in row %(row)s must be for %(others)s. "
                "The %(colour)s in place %(place)s is not right, yet it earns no ○."
            )
        case "not_misplaced":
            return _(
                "In row %(row)s, the %(colour)s in place %(place)s is not right. "
                "If it belonged somewhere else it would earn a ○, and the row has none."
            )
    return None


def _of_two_rows(step: Step) -> str | None:
    match step.kind:
        case "one_change":
            return _(
                "Rows %(other)s and %(row)s differ only in place %(place)s, "
                "and row %(row)s has one more ●."
            )
        case "idle_change":
            return _(
                "Rows %(row)s and %(other)s differ only in place %(place)s, "
                "and neither has more ● than the other."
            )
        case "more_exact":
            return ngettext(
                "Row %(row)s has %(count)s more ● than row %(other)s. "
                "Only the marked peg can be the reason.",
                "Row %(row)s has %(count)s more ● than row %(other)s. "
                "Only the marked pegs can be the reason.",
                step.number,
            )
        case "more_keys" if step.others:
            return ngettext(
                "Row %(row)s has %(pegs)s instead of row %(other)s’s %(others)s, "
                "and it gets %(count)s more key.",
                "Row %(row)s has %(pegs)s instead of row %(other)s’s %(others)s, "
                "and it gets %(count)s more keys.",
                step.number,
            )
        case "more_keys":
            return ngettext(
                "Row %(row)s has the pegs of row %(other)s plus %(pegs)s, "
                "and it gets %(count)s more key.",
                "Row %(row)s has the pegs of row %(other)s plus %(pegs)s, "
                "and it gets %(count)s more keys.",
                step.number,
            )
        case "two_halves":
            return _(
                "Rows %(row)s and %(other)s share no colour, "
                "and between them they have a key for every peg of the code."
            )
    return None


def _of_failure(step: Step, clue: Clue) -> str:
    match step.kind:
        case "too_many_exact" if clue.exact:
            return _("But then row %(row)s would get %(would_exact)s, and it has only %(exact)s.")
        case "too_many_exact":
            return _("But then row %(row)s would get a ●, and it has none.")
        case "too_few_exact" if not step.number:
            return _("But then no peg in row %(row)s could be right, and it has %(exact)s.")
        case "too_few_exact":
            return _("But then too few pegs are left to earn the %(exact)s in row %(row)s.")
        case "too_many_keys" if clue.keys:
            return _("But then %(pegs)s would earn %(number)s in row %(row)s, which has %(keys)s.")
        case "too_many_keys":
            return _("But then %(pegs)s would earn a key in row %(row)s, which has none.")
        case "too_few_keys":
            return _("But then too few pegs are left to earn the %(keys)s in row %(row)s.")
        case "too_many_misplaced" if clue.misplaced:
            return _(
                "But then %(pegs)s would earn %(would_misplaced)s in row %(row)s, "
                "which has only %(misplaced)s."
            )
    return _("But then %(pegs)s would earn a ○ in row %(row)s, which has none.")


def _without_a_row(step: Step) -> str:
    match step.kind:
        case "only_place":
            return ngettext(
                "The code has %(pegs)s, and only one place is left for it.",
                "The code has %(pegs)s, and just enough places are left for them.",
                len(step.colours),
            )
        case "all_placed":
            return ngettext(
                "The code has only %(counted)s, and we have placed it. "
                "No other place is %(colour)s.",
                "The code has only %(counted)s, and we have placed them. "
                "No other place is %(colour)s.",
                len(step.colours),
            )
        case "all_known":
            return _("Now we know every peg: %(counted)s. There is no room for any other.")
        case "must_fill":
            return ngettext(
                "The other colours can fill only %(count)s place. The rest must be %(colour)s.",
                "The other colours can fill only %(count)s places. The rest must be %(colour)s.",
                step.number,
            )
        case "case":
            return _("No simple step is left, so we try something and see if it fails.")
        case "few_codes":
            return ngettext(
                "No simple step is left, so we try the %(count)s code that is still possible.",
                "No simple step is left, so we try the %(count)s codes that are still possible.",
                step.number,
            )
        case "empty_place":
            return _("But then no colour is left for place %(place)s.")
        case "no_room":
            return _("But then too few places are left for the %(pegs)s that the code must have.")
        case "ruled_out":
            return _("But that makes %(counted)s, and the code can have only %(count)s.")
        case "too_many_pegs":
            return _("But then the code would have %(counted)s, which is too many pegs.")
    return _("We found no short reason from here. The computer tried every code, and one fits.")
