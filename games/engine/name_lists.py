"""Reading people's names from a list that was typed, or pasted from a spreadsheet."""

import csv
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import regex

from games.engine.names import name_key
from games.engine.refusals import BadRequest

LONGEST_LIST = 100_000
MOST_LINES = 1000
# A "reading" is one way to get names from cells. In this one, each cell is a name: "Zoe, Liam".
EVERY_CELL = "all"

Heading = Literal["name", "first", "last"]
Doubt = Literal["columns", "comma", "one_line"]

# If two separators occur in equally many lines, the earlier here wins, as names may hold commas.
_SEPARATORS = "\t;|；؛,，،、"
_HEADINGS: dict[Heading, str] = {
    "name": "name,names,fullname,pupil,pupils,student,students,pupilname,studentname,child,"
    "children,member,members,player,players,nombre,nombres,nombrecompleto,nombreyapellidos,alumno,"
    "alumna,alumnos,estudiante,estudiantes,namen,schüler,schülerin,schülerinnen,姓名,名字,学生,"
    "学生姓名,الاسم,الأسماء,الاسمالكامل,الطالب,اسمالطالب",
    "first": "first,firstname,firstnames,forename,givenname,preferredname,vorname,rufname,名,"
    "الاسمالأول",
    "last": "last,lastname,surname,familyname,apellido,apellidos,nachname,familienname,姓,"
    "اسمالعائلة,اللقب",
}
_HEADING_OF = {word: kind for kind, words in _HEADINGS.items() for word in words.split(",")}
_UNSEEN = regex.compile(r"[\p{Bidi_Control}\ufeff\u200b\u2060\u00ad]")
_BULLET = regex.compile(r"^(?:\d{1,3}[.)]\s*(?=\p{L})|[-*•–]\s+)")
_TOTAL = regex.compile(r"(?i)(?:total|count|summe|gesamt|合计|总计|المجموع)[\s:：\d]*")
_NOT_IN_NAMES = regex.compile(r"[\d@:：#]")
_LAST_FIRST = regex.compile(r"([^,]+),\s*(?!(?:Jr|Sr|II|III)\b)([^,]+)")
_HAN = regex.compile(r"\p{Han}+")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Entry(NamedTuple):
    line: int
    text: str


class NameList(NamedTuple):
    """The names in a list. `readings` maps each way of reading it to a sample name read that way.

    `skipped` has the titles, headers and totals. `doubt` says why the reading is only a guess.
    """

    names: list[Entry]
    skipped: list[Entry]
    reading: str
    readings: dict[str, str]
    doubt: Doubt | None


def read_names(text: str, reading: str = "") -> NameList:
    """Return the names in a list, read in the way that `reading` names or else the likeliest."""
    lines = _UNSEEN.sub("", text[:LONGEST_LIST]).splitlines()
    written = [line for line in lines if regex.search(r"\w", line)]
    if len(text) > LONGEST_LIST or len(written) > MOST_LINES:
        raise BadRequest("That list is too long for a club.")
    separator = max(_SEPARATORS, key=lambda mark: _lines_with(mark, written))
    everything = _rows(lines, separator)
    header, rows = _header_and_body(everything)
    kept = {row.line for row in rows}
    skipped = [Entry(row.line, " ".join(row.filled)) for row in everything if row.line not in kept]
    if not rows:
        raise BadRequest("There are no names in that list. Put one name on each line.")
    # A person types a space after the comma of "Smith, Zoe", and a spreadsheet does not.
    typed_comma = separator == "," and any(", " in lines[row.line - 1] for row in rows)
    ways, doubt = _ways_to_read(header, rows, typed_comma)
    reading = reading if reading in ways else ways[0]
    examples = {way: _names(rows, way)[0].text for way in ways}
    names = _names(rows, reading)
    if fuller := next((way for way in ways if way.startswith(f"{reading} ")), None):
        names = _told_apart(names, _names(rows, fuller))
    return NameList(names, skipped, reading, examples, doubt)


def _told_apart(short: Sequence[Entry], full: Sequence[Entry]) -> list[Entry]:
    """Return the short names, except that people who share a first name keep their full names."""
    pairs = list(zip(short, full, strict=True))
    people = {(name_key(one.text), name_key(whole.text)) for one, whole in pairs}
    sharing = Counter(first for first, _ in people)
    return [
        whole if one.text and " " not in one.text and sharing[name_key(one.text)] > 1 else one
        for one, whole in pairs
    ]


def _lines_with(mark: str, lines: Sequence[str]) -> int:
    count = sum(mark in regex.sub(r'"[^"]*"', "", line) for line in lines)
    # Names never contain tabs or semicolons, so these count double, to beat a comma in a title.
    return count * (2 if mark in "\t;" else 1)


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    tidy = (regex.sub(r'(?<=") +(?=[\t;,|]|$)', "", line) + "\n" for line in lines)
    reader = csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [_BULLET.sub("", " ".join(cell.split())) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise BadRequest(
            "Line %(line)s has a quotation mark out of place. Take it out.", line=line
        ) from None
    return [row for row in rows if regex.search(r"[\w\p{So}]", "".join(row.cells))]


def _heading(cell: str) -> Heading | None:
    return _HEADING_OF.get(regex.sub(r"[\W_]", "", name_key(cell)))


def _header_and_body(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """Return the header, if there is one, and the rows that are about people."""
    header, start = None, 0
    for at, row in enumerate(rows[:10]):
        # Only titles stand above a header, so "Child, Lee" below other people is a person.
        if any(map(_heading, row.cells)) and _only_titles(rows[:at], row):
            header, start = row, at + 1
    body = [
        row
        for row in rows[start:]
        if not _TOTAL.fullmatch(row.filled[0]) and not (header and row.filled == header.filled)
    ]
    if header is None and (titles := _leading_titles(body)):
        return None, body[titles:]
    return header, body


def _only_titles(above: Sequence[Row], header: Row) -> bool:
    if len(header.filled) == 1 or sum(bool(_heading(cell)) for cell in header.cells) > 1:
        return True
    return all(len(row.filled) < len(header.filled) or _is_title(row) for row in above)


def _is_title(row: Row) -> bool:
    return all(_NOT_IN_NAMES.search(cell) or cell.startswith("sep=") for cell in row.filled)


def _leading_titles(rows: Sequence[Row]) -> int:
    """Count the rows like "Class 5B" at the top, unless the names look like that as well."""
    count = next((at for at, row in enumerate(rows) if not _is_title(row)), 0)
    return count if count <= 3 and not any(map(_is_title, rows[count:])) else 0


def _ways_to_read(
    header: Row | None, rows: Sequence[Row], typed_comma: bool
) -> tuple[list[str], Doubt | None]:
    """Return the keys of the readings, likeliest first. "1 0" joins the second and first cells."""
    widest = max(len(row.filled) for row in rows)
    if header and (widest == 1 or len(header.filled) > 1):
        return _ways_by_header(header), None
    columns = _name_columns(rows)
    if len(columns) == 1:
        return [str(columns[0])], None
    a, b = columns[:2]
    ways = [f"{a} {b}", f"{b} {a}", *map(str, columns[:4]), EVERY_CELL]
    if len(rows) == 1 and (len(columns) > 2 or not typed_comma):
        return [EVERY_CELL, *ways[:2]], "one_line"
    if typed_comma:
        likeliest = ways[1] if len(columns) == 2 else EVERY_CELL
    else:
        whole_names = all(" " in _cell(row, a) for row in rows)
        surname_first = all(_HAN.fullmatch(_cell(row, a)) for row in rows)
        likeliest = str(a) if whole_names else ways[surname_first]
    ways.sort(key=lambda way: way != likeliest)
    return ways, "comma" if typed_comma and len(columns) == 2 else "columns"


def _ways_by_header(header: Row) -> list[str]:
    at = {_heading(cell): column for column, cell in reversed(list(enumerate(header.cells)))}
    # "Nombre" is the first name beside "Apellidos", and "Name" is the last beside "Vorname".
    first, last = at.get("first", at.get("name")), at.get("last", at.get("name"))
    if first is None or last is None or first == last:
        return [str(last if first is None else first)]
    return [f"{first} {last}", f"{last} {first}", str(first)]


def _name_columns(rows: Sequence[Row]) -> list[int]:
    """Return the columns that may hold names, leaving out numbers, dates, emails and the like."""
    width = max(len(row.cells) for row in rows)
    columns = {at: [cell for row in rows if (cell := _cell(row, at))] for at in range(width)}
    used = [at for at, cells in columns.items() if cells]
    lettered = [at for at in used if any(regex.search(r"\p{L}", cell) for cell in columns[at])]
    if len(rows) == 1:
        return lettered or used
    plain = [
        at
        for at in lettered
        if 2 * sum(bool(_NOT_IN_NAMES.search(cell)) for cell in columns[at]) < len(columns[at])
    ]
    return plain or lettered or used


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _names(rows: Sequence[Row], reading: str) -> list[Entry]:
    if reading == EVERY_CELL:
        return [Entry(row.line, cell) for row in rows for cell in row.filled]
    columns = [int(column) for column in reading.split()]
    return [Entry(row.line, _joined([_cell(row, at) for at in columns])) for row in rows]


def _joined(cells: Sequence[str]) -> str:
    parts = [cell for cell in cells if cell]
    if len(parts) == 1 and (turned := _LAST_FIRST.fullmatch(parts[0])):
        parts = [turned[2].strip(), turned[1].strip()]
    if len(parts) == 2 and all(map(_HAN.fullmatch, parts)):
        # A Chinese name has no space, and its surname comes first.
        return "".join(reversed(parts))
    if len(parts) == 2 and f"{parts[1]} ".startswith(f"{parts[0]} ") and parts[0] != parts[1]:
        # The second column holds the whole name already.
        return parts[1]
    return " ".join(parts)
