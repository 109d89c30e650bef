"""Building games from database rows, in a fixed number of queries for any number of games."""

from collections import defaultdict
from typing import Any

from games import models
from games.engine import Game, Refusal
from games.engine.soundness import flaw_in
from games.engine.state import Board, PartyRound, Pending, Resignation, Round, Row, Seat, Shared
from games.runtime.clock import as_seconds
from games.store.options import options_in

Record = dict[str, Any]
# A corrupt stored value can raise any of these while a game is being built.
_CORRUPT_VALUE_ERRORS = (Refusal, ValueError, TypeError, LookupError, AttributeError)


def read(ids: set[str]) -> tuple[dict[str, Game], dict[str, str]]:
    """Return the valid games, and a description of what is wrong with each of the others."""
    try:
        games = _read(ids) if ids else {}
        flaws = {game.id: flaw for game in games.values() if (flaw := flaw_in(game))}
        return {key: game for key, game in games.items() if key not in flaws}, flaws
    except _CORRUPT_VALUE_ERRORS as error:
        if len(ids) == 1:
            return {}, dict.fromkeys(ids, f"{type(error).__name__}: {error}")
    ordered = sorted(ids)
    first, second = read(set(ordered[::2])), read(set(ordered[1::2]))
    return first[0] | second[0], first[1] | second[1]


def _read(ids: set[str]) -> dict[str, Game]:
    columns = [field.attname for field in models.Game._meta.concrete_fields]
    games = models.Game.objects.filter(id__in=ids)
    records = list(games.values(*columns, "shared__kind", "shared__closes_at"))
    seats, rounds = _read_seats(ids), _read_rounds(ids)
    _name_entrants({r["id"]: r["party_id"] for r in records if r["party_id"]}, seats)
    return {r["id"]: _game(r, seats[r["id"]], rounds[r["id"]]) for r in records}


def _append(parts: list[Any], part: Any, place: int, what: str) -> None:
    if place != len(parts):
        raise LookupError(f"a {what} is missing")
    parts.append(part)


def _read_seats(ids: set[str]) -> dict[str, list[models.Seat]]:
    seats: dict[str, list[models.Seat]] = defaultdict(list)
    for seat in (
        models.Seat.objects.filter(game__in=ids).select_related("player").order_by("number")
    ):
        _append(seats[seat.game_id], seat, seat.number, "seat")
    return seats


def _name_entrants(party_of: dict[str, str], seats: dict[str, list[models.Seat]]) -> None:
    """Give the players on a party's boards the names that they have in that party."""
    players = [(party, seat.player) for game, party in party_of.items() for seat in seats[game]]
    if not players:
        return
    entrants = models.Entrant.objects.filter(
        party__in=set(party_of.values()), player__in={player.id for _, player in players}
    )
    found = entrants.values_list("party", "player", "name")
    names = {(party, player): name for party, player, name in found}
    for party, player in players:
        player.name = names.get((party, player.id), player.name)


def _read_rounds(ids: set[str]) -> dict[str, list[Round]]:
    rows: dict[tuple[Any, ...], list[Row]] = defaultdict(list)
    boards: dict[tuple[Any, ...], list[tuple[Record, list[Row]]]] = defaultdict(list)
    rounds: dict[str, list[Round]] = defaultdict(list)
    guesses = models.Guess.objects.filter(game__in=ids).order_by("row")
    for *place, number, code, exact, misplaced, at, held, waited, missed in guesses.values_list(
        "game",
        "round",
        "seat",
        "row",
        "code",
        "exact",
        "misplaced",
        "at",
        "held",
        "waited",
        "missed",
    ):
        row = Row(code, exact, misplaced, as_seconds(at), held or None, waited, missed)
        _append(rows[tuple(place)], row, number - 1, "guess")
    for board in models.Board.objects.filter(game__in=ids).order_by("seat").values():
        its_rows = rows.pop((board["game_id"], board["round"], board["seat"]), [])
        boards[board["game_id"], board["round"]].append((dict(board), its_rows))
    for played in models.Round.objects.filter(game__in=ids).order_by("number").values():
        its_boards = boards.pop((played["game_id"], played["number"]), [])
        whole = _round(dict(played), its_boards)
        _append(rounds[played["game_id"]], whole, played["number"] - 1, "round")
    if rows or boards:
        raise LookupError(f"a {'round' if boards else 'board'} is missing")
    return rounds


def _game(r: Record, seats: list[models.Seat], rounds: list[Round]) -> Game:
    shared = r["shared_id"] and Shared(
        r["shared_id"], r["shared__kind"], as_seconds(r["shared__closes_at"])
    )
    winners = tuple(seat.number for seat in seats if seat.won)
    return Game(
        id=r["id"],
        options=options_in(r),
        created_at=as_seconds(r["created_at"]),
        version=r["version"],
        status=r["status"],
        seats=tuple(_seat(vars(seat), seat.player) for seat in seats),
        rounds=tuple(rounds),
        started_at=as_seconds(r["started_at"]),
        ended_at=as_seconds(r["ended_at"]),
        expires_at=as_seconds(r["expires_at"]),
        winners=winners if r["status"] == "finished" else None,
        end_reason=r["end_reason"] or None,
        rematch=r["rematch_id"],
        previous=r["previous_id"],
        invited=dict(r["invited"]),
        shared=shared,
        quick=r["quick"],
        assisted=r["assisted"],
        voided=r["voided"],
        downtime=r["downtime"],
        club=r["club_id"],
        members_only=r["members_only"],
        party=r["party_id"] and PartyRound(r["party_id"], r["party_round"], r["party_over"]),
    )


def _seat(r: Record, player: models.Player) -> Seat:
    person = player.person_as(program=r["program"])
    resignation = r["resigned_at"] and Resignation(
        as_seconds(r["resigned_at"]), r["departure"], r["claimant"]
    )
    return Seat(
        person, as_seconds(r["joined_at"]), r["ready"], resignation, r["early_code"] or None
    )


def _round(r: Record, boards: list[tuple[Record, list[Row]]]) -> Round:
    return Round(
        phase=r["phase"],
        boards=tuple(_board(board, rows, r) for board, rows in boards),
        began_at=as_seconds(r["began_at"]),
        deadline=as_seconds(r["deadline"]),
        started_at=as_seconds(r["started_at"]),
        ended_at=as_seconds(r["ended_at"]),
    )


def _board(r: Record, rows: list[Row], played: Record) -> Board:
    code = played if r["maker"] is None else r
    return Board(
        seat=r["seat"],
        status=r["status"],
        rows=tuple(rows),
        ended_at=as_seconds(r["ended_at"]),
        place=r["place"],
        secret=code["secret"] or None,
        maker=code["maker"],
        drawn=code["drawn"],
        loss=r["loss"],
        costliest_row=r["costliest_row"],
        downtime=r["downtime"],
        pending=Pending(r["pending"], as_seconds(r["pending_at"]), r["clock_left"])
        if r["pending"]
        else None,
        first_code=r["first_code"] or None,
    )
