"""The deductions that a person can make from rows and notes.

Each yields steps that are true of every code that fits. `walk` drops those that say nothing new.
"""

from collections.abc import Callable, Iterator

from games.engine.explaining.notes import Clue, Fact, Notes
from games.engine.explaining.steps import Kind, Step, pegs_at, pegs_of, spelled

Steps = Iterator[Step]
Deduction = Callable[..., Steps]


def _about(kind: Kind, clue: Clue, colours: str, facts: list[Fact], number: int = 0) -> Step:
    return Step(kind, (clue.row,), pegs_of(clue, colours), tuple(facts), colours, number)


def _capped(notes: Notes, clue: Clue, but: str = "") -> str:
    """Return, as letters, the most pegs the code can have of each colour that the row overuses."""
    earn = notes.may_earn(clue)
    return spelled({c: count for c, count in earn.items() if count < clue.uses[c] and c != but})


def _placed(clue: Clue, places: list[int]) -> tuple[Fact, ...]:
    return tuple(Fact("at", clue.code[place - 1], place) for place in places)


def _not_placed(clue: Clue, places: list[int]) -> tuple[Fact, ...]:
    return tuple(fact.opposite for fact in _placed(clue, places))


def no_keys(notes: Notes, clue: Clue) -> Steps:
    if not clue.keys:
        yield _about("no_keys", clue, clue.code, [Fact("most", colour, 0) for colour in clue.uses])


def all_keys(notes: Notes, clue: Clue) -> Steps:
    if clue.keys == len(clue.code):
        facts = [Fact("least", colour, uses) for colour, uses in clue.uses.items()]
        facts += [Fact("most", colour, clue.uses[colour]) for colour in notes.most]
        yield _about("all_keys", clue, clue.code, facts)


def no_exact(notes: Notes, clue: Clue) -> Steps:
    if not clue.exact:
        places = notes.may_be_exact(clue)
        yield Step("no_exact", (clue.row,), pegs_at(clue, places), _not_placed(clue, places))


def one_colour(notes: Notes, clue: Clue) -> Steps:
    left = [colour for colour in clue.uses if notes.most[colour]]
    if len(left) == 1 and clue.keys:
        facts = [Fact("least", left[0], clue.keys)]
        if clue.keys < clue.uses[left[0]]:
            facts.append(Fact("most", left[0], clue.keys))
        yield _about("one_colour", clue, left[0], facts)


def exact_needed(notes: Notes, clue: Clue) -> Steps:
    places = notes.may_be_exact(clue)
    if len(places) == clue.exact:
        pegs, facts = pegs_at(clue, places), _placed(clue, places)
        yield Step("exact_needed", (clue.row,), pegs, facts, number=len(places))


def exact_used(notes: Notes, clue: Clue) -> Steps:
    places = notes.surely_exact(clue)
    if places and len(places) == clue.exact:
        others = [place for place in notes.may_be_exact(clue) if place not in places]
        yield Step("exact_used", (clue.row,), pegs_at(clue, places), _not_placed(clue, others))


def keys_needed(notes: Notes, clue: Clue) -> Steps:
    earn = notes.may_earn(clue)
    if sum(earn.values()) == clue.keys:
        facts = [Fact("least", colour, count) for colour, count in earn.items()]
        yield _about("keys_needed", clue, spelled(earn), facts)._replace(
            others=_capped(notes, clue)
        )


def keys_used(notes: Notes, clue: Clue) -> Steps:
    earn = notes.surely_earn(clue)
    if clue.keys and sum(earn.values()) == clue.keys:
        facts = [Fact("most", c, count) for c, count in earn.items() if count < clue.uses[c]]
        yield _about("keys_used", clue, spelled(earn), facts)


def keys_over(notes: Notes, clue: Clue) -> Steps:
    """Deduce that a colour is present when the row's other colours cannot earn all its keys."""
    earn = notes.may_earn(clue)
    for colour, count in earn.items():
        others = sum(earn.values()) - count
        if 0 < others < clue.keys:
            facts = [Fact("least", colour, clue.keys - others)]
            step = _about("keys_over", clue, colour, facts, others)
            yield step._replace(others=_capped(notes, clue, colour))


def keys_short(notes: Notes, clue: Clue) -> Steps:
    """Limit a colour when the row has too few keys for each peg of that colour to earn one."""
    earn = notes.surely_earn(clue)
    for colour, uses in clue.uses.items():
        others = spelled(earn).replace(colour, "")
        if 0 < clue.keys - len(others) < uses:
            facts = [Fact("most", colour, clue.keys - len(others))]
            yield _about("keys_short", clue, colour, facts, len(others))._replace(others=others)


def keys_fill(notes: Notes, clue: Clue) -> Steps:
    """Rule out other colours if the row's keys, plus known pegs not in the row, fill the code."""
    lacks = spelled({colour: least - clue.uses[colour] for colour, least in notes.least.items()})
    if lacks and clue.keys and len(lacks) + clue.keys == len(clue.code):
        facts = tuple(Fact("most", c, 0) for c in notes.most if c not in clue.code + lacks)
        yield Step("keys_fill", (clue.row,), pegs_of(clue, clue.code), facts, lacks)


def keys_lacking(notes: Notes, clue: Clue) -> Steps:
    """Deduce the colour of the code's pegs that earned no key, if only one colour is possible."""
    spare = [colour for colour, most in notes.most.items() if most > clue.uses[colour]]
    lacking = len(clue.code) - clue.keys
    if len(spare) == 1 and lacking:
        facts = (Fact("least", spare[0], clue.uses[spare[0]] + lacking),)
        yield Step("keys_lacking", (clue.row,), pegs_of(clue, clue.code), facts, spare[0], lacking)


def misplaced_used(notes: Notes, clue: Clue) -> Steps:
    """Deduce that other pegs are exact or earn no key, once all misplaced keys are explained."""
    taken = notes.surely_misplaced(clue)
    if not clue.exact or sum(taken.values()) != clue.misplaced:
        return
    may_be_exact, row = notes.may_be_exact(clue), (clue.row,)
    for colour, uses in clue.uses.items():
        if colour in taken:
            continue
        places = [place for place in clue.places_of(colour) if place in may_be_exact]
        if places and min(uses, notes.least[colour]) == len(places):
            pegs, facts = pegs_at(clue, places), _placed(clue, places)
            yield Step("must_be_exact", row, pegs, facts, colour * len(places), 0, spelled(taken))
        if wrong := [place for place in clue.places_of(colour) if place not in places]:
            elsewhere = [place for place in notes.places_for(colour) if place not in places]
            facts = tuple(Fact("not_at", colour, place) for place in elsewhere)
            facts = facts if places else (Fact("most", colour, 0),)
            pegs = pegs_at(clue, wrong[:1])
            yield Step("not_misplaced", row, pegs, facts, colour, wrong[0], spelled(taken))


def only_place(notes: Notes) -> Steps:
    for colour, least in notes.least.items():
        if least and len(places := notes.places_for(colour)) == least:
            facts = tuple(Fact("at", colour, place) for place in places)
            yield Step("only_place", facts=facts, colours=colour * least)


def all_placed(notes: Notes) -> Steps:
    for colour, most in notes.most.items():
        if most and notes.grid.count(colour) == most:
            others = [p for p in notes.places_for(colour) if notes.grid[p - 1] != colour]
            facts = tuple(Fact("not_at", colour, place) for place in others)
            yield Step("all_placed", facts=facts, colours=colour * most)


def all_known(notes: Notes) -> Steps:
    if len(notes.known) == len(notes.grid):
        facts = tuple(Fact("most", colour, least) for colour, least in notes.least.items())
        yield Step("all_known", facts=facts, colours=notes.known)


def must_fill(notes: Notes) -> Steps:
    for colour, most in notes.most.items():
        others = sum(notes.most.values()) - most
        if others < len(notes.grid):
            facts = (Fact("least", colour, len(notes.grid) - others),)
            yield Step("must_fill", facts=facts, colours=colour, number=others)


def _differences(one: Clue, other: Clue) -> list[int]:
    return [n for n, (a, b) in enumerate(zip(one.code, other.code, strict=True), 1) if a != b]


def one_change(notes: Notes, one: Clue, other: Clue) -> Steps:
    places = _differences(one, other)
    if len(places) == 1:
        rows, pegs = (one.row, other.row), pegs_at(one, places) + pegs_at(other, places)
        if one.exact > other.exact:
            yield Step("one_change", rows, pegs, _placed(one, places), number=places[0])
        elif one.exact == other.exact and one.row < other.row:
            facts = _not_placed(one, places) + _not_placed(other, places)
            yield Step("idle_change", rows, pegs, facts, number=places[0])


def more_exact(notes: Notes, one: Clue, other: Clue) -> Steps:
    """Deduce that pegs are exact when only they can explain one row's extra exact keys."""
    if (gain := one.exact - other.exact) > 0:
        places = [n for n in notes.may_be_exact(one) if one.code[n - 1] != other.code[n - 1]]
        if len(places) == gain:
            rows = one.row, other.row
            yield Step("more_exact", rows, pegs_at(one, places), _placed(one, places), number=gain)


def more_keys(notes: Notes, one: Clue, other: Clue) -> Steps:
    """Deduce that pegs are in the code when only they can explain one row's extra keys."""
    if (gain := one.keys - other.keys) <= 0:
        return
    extra, lost = (
        "".join(c * (uses - b.uses[c]) for c, uses in a.uses.items() if notes.most[c])
        for a, b in ((one, other), (other, one))
    )
    if len(extra) == gain:
        facts = [Fact("least", colour, one.uses[colour]) for colour in dict.fromkeys(extra)]
        facts += [Fact("most", colour, one.uses[colour]) for colour in dict.fromkeys(lost)]
        pegs = pegs_of(one, extra) + pegs_of(other, lost)
        yield Step("more_keys", (one.row, other.row), pegs, tuple(facts), extra, gain, lost)


def two_halves(notes: Notes, one: Clue, other: Clue) -> Steps:
    """Rule out other colours when two rows with no colour in common earn a key for every peg."""
    whole = one.row < other.row and one.keys + other.keys == len(one.code)
    if whole and not one.uses & other.uses:
        facts = tuple(Fact("most", c, 0) for c in notes.most if c not in one.code + other.code)
        pegs = pegs_of(one, one.code) + pegs_of(other, other.code)
        yield Step("two_halves", (one.row, other.row), pegs, facts)


# Each deduction is paired with the number of rows that it reads. The simplest are tried first.
DEDUCTIONS: tuple[tuple[Deduction, int], ...] = (
    (no_keys, 1), (all_keys, 1), (no_exact, 1), (exact_needed, 1), (only_place, 0),
    (one_colour, 1), (all_placed, 0), (exact_used, 1), (all_known, 0), (one_change, 2),
    (keys_needed, 1), (keys_used, 1), (misplaced_used, 1), (keys_over, 1), (keys_short, 1),
    (two_halves, 2), (more_keys, 2), (more_exact, 2), (must_fill, 0), (keys_fill, 1),
    (keys_lacking, 1),
)  # fmt: skip


def may_apply(deduction: Deduction, rows: tuple[Clue, ...]) -> bool:
    """Return False if these rows' keys alone rule the deduction out. This only saves time."""
    if len(rows) == 1:
        (clue,) = rows
        if deduction is all_keys:
            return clue.keys == len(clue.code)
        if deduction in (exact_needed, exact_used, misplaced_used, no_exact):
            return (deduction is no_exact) != bool(clue.exact)
        return (deduction is no_keys) != bool(clue.keys) or deduction is keys_lacking
    if len(rows) == 2:
        one, other = rows
        return {
            one_change: len(_differences(one, other)) == 1,
            two_halves: not one.uses & other.uses,
            more_keys: one.keys > other.keys,
            more_exact: one.exact > other.exact,
        }.get(deduction, True)
    return True


def dead_end(notes: Notes, clues: list[Clue]) -> Step | None:
    """Return a step that shows a contradiction between the notes and the rows, if one is plain."""
    if "" in notes.grid:
        return Step("empty_place", number=notes.grid.index("") + 1)
    for colour, least in notes.least.items():
        if least > notes.most[colour]:
            kind: Kind = "no_room" if len(notes.places_for(colour)) < least else "ruled_out"
            return Step(kind, colours=colour * least, number=notes.most[colour])
    if len(notes.known) > len(notes.grid):
        return Step("too_many_pegs", colours=notes.known)
    for clue in clues:
        row = (clue.row,)
        if len(places := notes.surely_exact(clue)) > clue.exact:
            return Step("too_many_exact", row, pegs_at(clue, places), number=len(places))
        if len(places := notes.may_be_exact(clue)) < clue.exact:
            return Step("too_few_exact", row, pegs_at(clue, places), number=len(places))
        if len(earn := spelled(notes.surely_earn(clue))) > clue.keys:
            return _about("too_many_keys", clue, earn, [], len(earn))
        if len(earn := spelled(notes.may_earn(clue))) < clue.keys:
            step = _about("too_few_keys", clue, earn, [], len(earn))
            return step._replace(others=_capped(notes, clue))
        if len(earn := spelled(notes.surely_misplaced(clue))) > clue.misplaced:
            return _about("too_many_misplaced", clue, earn, [], len(earn))
    return None
