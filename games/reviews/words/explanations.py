"""The explainer's steps as whole sentences in the reader's language, with what each points at.

In a sentence, ● is an exact key and ○ a misplaced one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from games.engine import Rules, score
from games.engine.explaining import Clue, Notes, Step, objection
from games.reviews.words import reasons
from games.web.phrases import Phrases, keys_text


class PegView(TypedDict):
    row: int
    place: int


class LineView(TypedDict):
    """`grid` has the colours left for each place afterwards, and `known` the pegs known to be in
    the code. `code` is one that the line tries."""

    kind: str
    text: str
    rows: list[int]
    pegs: list[PegView]
    grid: list[str]
    known: str
    code: str | None


class StepView(LineView):
    """A step that tries a case or a few codes has `lines`, and then its `conclusion`."""

    lines: list[LineView]
    conclusion: str


class MatchView(TypedDict):
    """The row's peg in `place` would earn a key from the code's peg in `code_place`."""

    place: int
    code_place: int


class ObjectionView(TypedDict):
    """Why a code is impossible. `reason` is a simple deduction from the row that it breaks."""

    code: str
    row: int
    text: str
    reason: str
    matches: list[MatchView]


def explain_objection(rules: Rules, clues: list[Clue], code: str) -> ObjectionView | None:
    """Explain why this cannot be the secret, or return None if it fits every row."""
    if not (found := objection(rules, clues, code)):
        return None
    row, exact, misplaced = found.conflict
    clue = clues[row - 1]
    text = _("If this were the code, row %(row)s would have scored %(would)s, not %(did)s.")
    keys = {"would": keys_text(exact, misplaced), "did": keys_text(clue.exact, clue.misplaced)}
    reason = found.reason and _said(found.reason, Phrases(rules), clues)
    return {
        "code": code,
        "row": row,
        "text": text % {"row": row, **keys},
        "reason": reason or "",
        "matches": [{"place": m.place, "code_place": m.code_place} for m in found.matches],
    }


def explain_steps(rules: Rules, clues: list[Clue], steps: Iterable[Step]) -> list[StepView]:
    words, notes = Phrases(rules), Notes.blank(rules)
    views: list[StepView] = []
    for step in steps:
        after = notes.learn(step.facts)
        lines, conclusion = [], ""
        if step.inner:
            text, lines = reasons.reason(step, words, clues), _lines(step, words, clues, notes)
            conclusion = " ".join(_outcome(step, words, notes))
        else:
            text = " ".join([_said(step, words, clues), *_leaves(step, words, notes)])
        views.append({**_line(step, text, after), "lines": lines, "conclusion": conclusion})
        notes = after
    return views


def _line(step: Step, text: str, notes: Notes, code: str | None = None) -> LineView:
    return {
        "kind": step.kind,
        "text": text,
        "rows": list(step.rows),
        "pegs": [{"row": row, "place": place} for row, place in step.pegs],
        "grid": list(notes.grid),
        "known": notes.known,
        "code": code,
    }


def _lines(step: Step, words: Phrases, clues: list[Clue], notes: Notes) -> list[LineView]:
    if step.kind == "few_codes":
        return [_line(each, _fails(each, clues), notes, each.colours) for each in step.inner]
    supposing = Step("case", facts=(step.facts[0].opposite,))
    text = [reasons.supposition(supposing.facts[0], words), *_leaves(supposing, words, notes)]
    notes = notes.learn(supposing.facts)
    lines = [_line(supposing, " ".join(text), notes)]
    for each in step.inner:
        text = [_said(each, words, clues), *_leaves(each, words, notes)]
        notes = notes.learn(each.facts)
        lines.append(_line(each, " ".join(text), notes))
    return lines


def _fails(step: Step, clues: list[Clue]) -> str:
    clue = clues[step.rows[0] - 1]
    return _("This would give row %(row)s %(would)s, not %(did)s.") % {
        "row": clue.row,
        "would": keys_text(*score(step.colours, clue.code)),
        "did": keys_text(clue.exact, clue.misplaced),
    }


def _outcome(step: Step, words: Phrases, notes: Notes) -> list[str]:
    if step.kind == "few_codes":
        code = words.each(notes.learn(step.facts).grid)
        return [_("That leaves one code: %(code)s.") % {"code": code}]
    return [*_conclusions(step, words), *_leaves(step, words, notes)]


def _said(step: Step, words: Phrases, clues: list[Clue]) -> str:
    reason = reasons.reason(step, words, clues)
    if step.kind in reasons.COMPLETE:
        return reason
    return " ".join([reason, *_conclusions(step, words)])


def _conclusions(step: Step, words: Phrases) -> list[str]:
    def of(kind: str) -> dict[str, int]:
        return {fact.colour: fact.number for fact in step.facts if fact.kind == kind}

    least, most = of("least"), of("most")
    if step.kind == "one_colour":
        # This step gives an exact count, even if one of its two bounds was already known.
        least |= most
    exactly = {colour: count for colour, count in least.items() if most.get(colour) == count}
    has = Counter({c: count for c, count in least.items() if c not in exactly})
    capped = {c: count for c, count in most.items() if count and c not in exactly}
    said = []
    if exactly:
        said.append(_("So the code has exactly %(pegs)s.") % {"pegs": words.counted(exactly)})
    if has:
        said.append(_("So the code has %(pegs)s.") % {"pegs": words.pegs(has.elements())})
    if absent := [colour for colour, count in most.items() if not count]:
        text = _("And there is no %(colours)s.") if said else _("So there is no %(colours)s.")
        said.append(text % {"colours": words.any_of(absent)})
    if capped:
        text = _("And it has at most %(pegs)s.") if said else _("So the code has at most %(pegs)s.")
        said.append(text % {"pegs": words.counted(capped)})
    if placed := [(fact.number, fact.colour) for fact in step.facts if fact.kind == "at"]:
        said.append(_("So put %(pegs)s.") % {"pegs": words.placed(placed)})
    if out := [(fact.number, fact.colour) for fact in step.facts if fact.kind == "not_at"]:
        said.append(_("So cross off %(pegs)s.") % {"pegs": words.placed(out)})
    return said


def _leaves(step: Step, words: Phrases, notes: Notes) -> Sequence[str]:
    """Return sentences for what follows from the step on the grid, which later steps rely on."""
    after, said = notes.learn(step.facts), []
    if "" in after.grid:
        return []
    stated = {fact.number for fact in step.facts if fact.kind == "at"}
    alone = [
        (place, left)
        for place, (had, left) in enumerate(zip(notes.grid, after.grid, strict=True), 1)
        if len(left) == 1 < len(had) and place not in stated
    ]
    if alone:
        said.append(_("That leaves %(pegs)s.") % {"pegs": words.placed(alone)})
    named = {fact.colour for fact in step.facts if fact.kind == "most"}
    gone = [c for c, most in after.most.items() if not most and notes.most[c] and c not in named]
    if gone and step.kind != "all_known" and not after.solved:
        said.append(_("Now no place is left for %(colours)s.") % {"colours": words.any_of(gone)})
    return said
