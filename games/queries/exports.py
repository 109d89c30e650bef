"""Games as files. Records are made from `view`, so a file holds only what its reader may see."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from itertools import islice
from typing import Literal

import orjson
from asgiref.sync import sync_to_async
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from games import models, store
from games.engine import Game, State, view
from games.queries.viewers import viewers_of
from games.runtime.clock import as_datetime

Format = Literal["csv", "jsonl", "json"]
Record = Mapping[str, object]
Games = QuerySet[models.Game]

GAMES_AT_A_TIME = 200
LINES_AT_A_TIME = 500
_MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "jsonl": "application/jsonl",
    "json": "application/json",
}
# A spreadsheet runs a cell that begins with one of these; some take the full-width forms too.
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def states(games: Games, player: str | None, now: float) -> Iterator[Record]:
    """Each game whole, in the shape that the API gives, with when it was made."""
    for game, state in _seen(games, player, now):
        yield {**state, "created_at": game.created_at}


def game_records(games: Games, player: str | None, now: float) -> Iterator[Record]:
    """One flat record a game. Lists are joined with " | ", in the order of seats or rounds."""
    for game, state in _seen(games, player, now):
        options, seats = state["options"], state["seats"]
        yield {
            "game": state["id"],
            "created_at": _time(game.created_at),
            "ended_at": _time(game.ended_at),
            "mode": state["mode"],
            "shared": state["shared"] and state["shared"]["kind"],
            "status": state["status"],
            "end_reason": state["end_reason"],
            "pegs": options["pegs"],
            "colours": options["colours"],
            "rows": options["rows"],
            "repeats": options["repeats"],
            "rounds": options["rounds"],
            "clock": options["clock"],
            "rated": options["rated"],
            "assisted": state["assisted"],
            "you": state["you"],
            "players": _joined(seat["player"] for seat in seats),
            "names": _joined(seat["name"] for seat in seats),
            "points": _joined(seat["points"] for seat in seats),
            "winners": _joined(state["winners"] or ()),
            "secrets": _joined(played["secret"] or "?" for played in state["rounds"]),
        }


def guess_records(games: Games, player: str | None, now: float) -> Iterator[Record]:
    """One flat record a guess. What the reader may not see is None."""
    for _, state in _seen(games, player, now):
        for number, played in enumerate(state["rounds"], 1):
            for board in played["boards"]:
                seat, times = state["seats"][board["seat"]], board["times"]
                for index, row in enumerate(board["rows"]):
                    yield {
                        "game": state["id"],
                        "mode": state["mode"],
                        "round": number,
                        "seat": board["seat"],
                        "player": seat["player"],
                        "name": seat["name"],
                        "row": index + 1,
                        **row,
                        "at": _time(times[index] if times else None),
                        "board": board["status"],
                        "secret": played["secret"],
                    }


# What staff can export, and as what.
EXPORTS = {"games": game_records, "guesses": guess_records}
FORMATS: dict[str, Format] = {"csv": "csv", "jsonl": "jsonl"}


def _seen(games: Games, player: str | None, now: float) -> Iterator[tuple[Game, State]]:
    """Newest first, a few at a time, with no cursor held open in between."""
    rest = newest = games.order_by("-created_at", "-id").values_list("id", "created_at")
    while chunk := list(rest[:GAMES_AT_A_TIME]):
        loaded = store.load(game_id for game_id, _ in chunk)
        viewers = viewers_of(loaded.values(), player)
        for game_id, _ in chunk:
            if game := loaded.get(game_id):
                yield game, view(game, viewers[game_id], now)
        last, at = chunk[-1]
        rest = newest.filter(created_at__lte=at).exclude(created_at=at, id__gte=last)


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else as_datetime(seconds).isoformat(timespec="milliseconds")


def _joined(values: Iterable[object]) -> str:
    return " | ".join(map(str, values))


def encode(records: Iterable[Record], form: Format) -> Iterator[bytes]:
    if form == "csv":
        return _csv(records)
    lines = (orjson.dumps(dict(record)) + b"\n" for record in records)
    return lines if form == "jsonl" else _array(lines)


def _array(lines: Iterable[bytes]) -> Iterator[bytes]:
    yield b"[\n"
    for number, line in enumerate(lines):
        yield b"," + line if number else line
    yield b"]\n"


def _csv(records: Iterable[Record]) -> Iterator[bytes]:
    for number, record in enumerate(records):
        if number == 0:
            # Without the byte order mark, Excel garbles every name that is not ASCII.
            yield _csv_line(record).encode("utf-8-sig")
        yield _csv_line(map(_inert, record.values())).encode()


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # Where the separator is a semicolon, a spreadsheet may begin a new cell after one.
    parts = cell.split(";")
    return ";".join(
        f"'{p}" if p.lstrip(' \t\r\n"').startswith(_FORMULA_STARTS) else p for p in parts
    )


def download(records: Iterable[Record], form: Format, name: str) -> StreamingHttpResponse:
    """The records as the attachment `name.form`, sent as they are read."""
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{name}.{form}"),
        "Cache-Control": "no-store",
        # Keeps GZipMiddleware off: it zips each piece apart, and browsers stop after the first.
        "Content-Encoding": "identity",
    }
    pieces = _pieces(encode(records, form))
    return StreamingHttpResponse(pieces, content_type=_MEDIA_TYPES[form], headers=headers)


async def _pieces(lines: Iterator[bytes]) -> AsyncIterator[bytes]:
    # Under ASGI, Django reads a plain iterator to its end before it sends anything.
    next_piece = sync_to_async(lambda: b"".join(islice(lines, LINES_AT_A_TIME)))
    while piece := await next_piece():
        yield piece
