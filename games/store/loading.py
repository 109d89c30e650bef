"""Reading games, in a fixed number of queries however many are asked for."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games import models
from games.engine import Game, Options, Person, Rules
from games.engine.refusals import NotFound
from games.engine.state import Board, Resignation, Round, Row, Seat, Shared
from games.models.fields import is_id
from games.runtime.clock import as_seconds
from games.store import cache

Record = dict[str, Any]
NO_SUCH_GAME = "There is no such game."


def versions(ids: Iterable[str]) -> dict[str, int]:
    return dict(_games(ids).values_list("id", "version"))


def load_one(game_id: str) -> Game:
    game = load([game_id]).get(game_id)
    if game is None:
        raise NotFound(NO_SUCH_GAME)
    return game


def load(ids: Iterable[str]) -> dict[str, Game]:
    """The games that exist, each whole as of one version, without holding up their players."""
    stored = versions(ids)
    games = cache.recall(stored)
    read = _read(stored.keys() - games.keys())
    # A game that changed between the queries may be half old and half new.
    torn = {game_id for game_id, now in versions(read).items() if now != read[game_id].version}
    cache.remember(game for game in read.values() if game.id not in torn)
    if torn:
        with transaction.atomic():
            read |= lock(torn)
    return games | read


def lock(ids: Iterable[str]) -> dict[str, Game]:
    """The games that exist, locked until the transaction ends."""
    rows = _games(ids).select_for_update(no_key=True).order_by("id")
    stored = dict(rows.values_list("id", "version"))
    games = cache.recall(stored)
    return games | _read(stored.keys() - games.keys())


def _games(ids: Iterable[str]) -> QuerySet[models.Game]:
    return models.Game.objects.filter(id__in=[game_id for game_id in ids if is_id(game_id)])


def _read(ids: set[str]) -> dict[str, Game]:
    if not ids:
        return {}
    columns = [field.attname for field in models.Game._meta.concrete_fields]
    records = list(_games(ids).values(*columns, "shared__kind", "shared__closes_at"))
    seats, rounds = _read_seats(ids), _read_rounds(ids)
    return {r["id"]: _game(r, seats[r["id"]], rounds[r["id"]]) for r in records}


def _read_seats(ids: set[str]) -> dict[str, list[models.Seat]]:
    seats = defaultdict(list)
    for seat in (
        models.Seat.objects.filter(game__in=ids).select_related("player").order_by("number")
    ):
        seats[seat.game_id].append(seat)
    return seats


def _read_rounds(ids: set[str]) -> dict[str, list[Round]]:
    rows, boards, rounds = defaultdict(list), defaultdict(list), defaultdict(list)
    guesses = models.Guess.objects.filter(game__in=ids).order_by("row")
    for *place, code, exact, misplaced, at in guesses.values_list(
        "game", "round", "seat", "code", "exact", "misplaced", "at"
    ):
        rows[tuple(place)].append(Row(code, exact, misplaced, as_seconds(at)))
    for board in models.Board.objects.filter(game__in=ids).order_by("seat").values():
        place = [board["game_id"], board["round"], board["seat"]]
        boards[board["game_id"], board["round"]].append(_board(dict(board), rows[tuple(place)]))
    for played in models.Round.objects.filter(game__in=ids).order_by("number").values():
        its_boards = boards[played["game_id"], played["number"]]
        rounds[played["game_id"]].append(_round(dict(played), its_boards))
    return rounds


def _game(r: Record, seats: list[models.Seat], rounds: list[Round]) -> Game:
    shared = r["shared_id"] and Shared(
        r["shared_id"], r["shared__kind"], as_seconds(r["shared__closes_at"])
    )
    winners = tuple(seat.number for seat in seats if seat.won)
    return Game(
        id=r["id"],
        options=_options(r),
        created_at=as_seconds(r["created_at"]),
        version=r["version"],
        status=r["status"],
        seats=tuple(_seat(vars(seat), seat.player.person) for seat in seats),
        rounds=tuple(rounds),
        started_at=as_seconds(r["started_at"]),
        ended_at=as_seconds(r["ended_at"]),
        expires_at=as_seconds(r["expires_at"]),
        winners=winners if r["status"] == "finished" else None,
        end_reason=r["end_reason"] or None,
        rematch=r["rematch_id"],
        previous=r["previous_id"],
        invited=r["invited"],
        shared=shared,
        quick=r["quick"],
        assisted=r["assisted"],
    )


def _options(r: Record) -> Options:
    return Options(
        mode=r["mode"],
        rules=Rules(r["pegs"], r["colours"], r["rows"], r["repeats"]),
        rounds=r["round_count"],
        seats=r["seat_count"],
        role=r["role"],
        ranking=r["ranking"],
        boards=r["visibility"],
        clock=r["clock"],
        listed=r["listed"],
        lobby=r["lobby"],
        rated=r["rated"],
    )


def _seat(r: Record, person: Person) -> Seat:
    resignation = r["resigned_at"] and Resignation(
        as_seconds(r["resigned_at"]), r["departure"], r["claimant"]
    )
    return Seat(person, as_seconds(r["joined_at"]), r["ready"], resignation)


def _round(r: Record, boards: list[Board]) -> Round:
    return Round(
        phase=r["phase"],
        boards=tuple(boards),
        began_at=as_seconds(r["began_at"]),
        maker=r["maker"],
        secret=r["secret"] or None,
        drawn=r["drawn"],
        deadline=as_seconds(r["deadline"]),
        started_at=as_seconds(r["started_at"]),
        ended_at=as_seconds(r["ended_at"]),
    )


def _board(r: Record, rows: list[Row]) -> Board:
    return Board(r["seat"], r["status"], tuple(rows), as_seconds(r["ended_at"]), r["place"])
