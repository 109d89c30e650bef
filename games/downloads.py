"""Streaming records as CSV, JSON or JSON Lines, alone or in a zip."""

import csv
import io
import zipfile
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Literal, TypeVar

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from pydantic_core import to_json

from games.runtime.clock import as_datetime

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

Format = Literal["csv", "jsonl", "json"]
Separator = Literal["comma", "semicolon"]

LINES_AT_A_TIME = 500
_MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "jsonl": "application/jsonl",
    "json": "application/json",
}
# A spreadsheet runs a cell that begins with one of these; some take the full-width forms too.
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")

T = TypeVar("T")
Columns = Mapping[str, Callable[[T], object]]


@dataclass(frozen=True)
class Records:
    """Rows to download. The columns are listed so that even an empty CSV has a header."""

    columns: Sequence[str]
    rows: Iterable[Mapping[str, object]]

    def __iter__(self) -> Iterator[Mapping[str, object]]:
        return iter(self.rows)


def encode(records: Records, form: Format, separator: Separator = "comma") -> Iterator[bytes]:
    if form == "csv":
        return _csv(records, separator)
    lines = (to_json(dict(record), inf_nan_mode="null") + b"\n" for record in records)
    return lines if form == "jsonl" else _array(lines)


def _array(lines: Iterable[bytes]) -> Iterator[bytes]:
    yield b"[\n"
    for number, line in enumerate(lines):
        yield b"," + line if number else line
    yield b"]\n"


def _csv(records: Records, separator: Separator) -> Iterator[bytes]:
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    yield _csv_line(records.columns, separator).encode("utf-8-sig")
    for record in records:
        yield _csv_line((record[column] for column in records.columns), separator).encode()


class _WithDecimalComma(float):
    """A float that prints with a decimal comma. The CSV writer does not quote numbers."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def _csv_line(cells: Iterable[object], separator: Separator) -> str:
    own, other = (",", ";") if separator == "comma" else (";", ",")
    cells = (_inert(cell, other) for cell in cells)
    if separator == "semicolon":
        cells = (_WithDecimalComma(cell) if isinstance(cell, float) else cell for cell in cells)
    line = io.StringIO()
    csv.writer(line, delimiter=own, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue()


def _inert(cell: object, other_separator: str) -> object:
    if not isinstance(cell, str):
        return cell
    # A spreadsheet may split the cell at the other separator, so each part is escaped.
    parts = cell.split(other_separator)
    return other_separator.join(
        f"'{p}" if p.lstrip(' \t\r\n"').startswith(_FORMULA_STARTS) else p for p in parts
    )


def download(
    records: Records, form: Format, name: str, separator: Separator = "comma"
) -> StreamingHttpResponse:
    """Return a response that streams the records as the attachment `name.form`."""
    pieces = _pieces(encode(records, form, separator), LINES_AT_A_TIME)
    return _attachment(pieces, f"{name}.{form}", _MEDIA_TYPES[form])


def download_zip(
    files: Iterable[tuple[str, Iterable[bytes]]], name: str, now: float
) -> StreamingHttpResponse:
    """Return a response that streams each (file name, lines) in the attachment `name.zip`."""
    return _attachment(_pieces(_zipped(files, now), 1), f"{name}.zip", "application/zip")


class _Outlet(io.RawIOBase):
    """Holds what a zip has written until it is sent. It cannot seek, so the zip never goes back."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: "ReadableBuffer") -> int:
        self._written.append(bytes(data))
        return len(self._written[-1])

    def take(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


def _zipped(files: Iterable[tuple[str, Iterable[bytes]]], now: float) -> Iterator[bytes]:
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w") as archive:
        for name, lines in files:
            entry = zipfile.ZipInfo(name, as_datetime(now).timetuple()[:6])
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as file:
                for line in lines:
                    file.write(line)
                    if piece := outlet.take():
                        yield piece
    yield outlet.take()


def _attachment(pieces: AsyncIterator[bytes], name: str, media_type: str) -> StreamingHttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "no-store",
        # Keeps GZipMiddleware off: it zips each piece apart, and browsers stop after the first.
        "Content-Encoding": "identity",
    }
    return StreamingHttpResponse(pieces, content_type=media_type, headers=headers)


async def _pieces(parts: Iterator[bytes], at_a_time: int) -> AsyncIterator[bytes]:
    # Under ASGI, Django reads a plain iterator to its end before it sends anything.
    next_piece = sync_to_async(lambda: b"".join(islice(parts, at_a_time)))
    while piece := await next_piece():
        yield piece


def for_spreadsheets(seconds: float | None) -> str | None:
    """Format a time for spreadsheets, which would read an ISO time with a T or a zone as text."""
    return None if seconds is None else as_datetime(seconds).strftime("%Y-%m-%d %H:%M:%S")


def joined(values: Iterable[object]) -> str:
    """Join a list of values into the text of one cell."""
    return " | ".join(map(str, values))


def records_of(columns: Columns[T], items: Iterable[T]) -> Records:
    rows = ({name: read(item) for name, read in columns.items()} for item in items)
    return Records(list(columns), rows)


def iso_time(seconds: float | None) -> str | None:
    return None if seconds is None else as_datetime(seconds).isoformat(timespec="milliseconds")
